#include "play/menu_items.hpp"

#include <algorithm>

#include "play/phrases.hpp"

namespace minesweeper::play {
namespace {

template <typename Value>
void change_setting(Session& session, Value Settings::*setting, const Value& value) {
  Settings settings = session.settings();
  settings.*setting = value;
  session.change(settings);
}

void change_level(Session& session, const Level& draft) {
  change_setting(session, &Settings::level, Level{draft.size, std::min(draft.mines, draft.size.area())});
}

/// The place one step on, round a ring. From outside the ring it is the first or the last.
int turned(int place, int step, int places) {
  return step > 0 ? std::min(place + 1, places) % places : (place + places - 1) % places;
}

MenuItem command_item(const Phrase& label, const std::function<void()>& deed) {
  return {.label = label(), .turn = [deed](int step) {
            if (step > 0) {
              deed();
            }
          }};
}

MenuItem page_item(const Phrase& label, Session& session, PageName page) {
  return command_item(label, [&session, page] { session.turn_to(page); });
}

MenuItem level_item(Session& session, Level& draft) {
  const Level level = session.settings().level;
  const auto place = static_cast<int>(std::ranges::find(named_levels, level) - named_levels.begin());
  return {say::level_setting(), level_name(level), [&session, &draft, place](int step) {
            draft = named_levels.at(turned(place, step, named_levels.size()));
            change_level(session, draft);
          }};
}

struct Bounds {
  int least;
  int most;
};

MenuItem number_item(const Phrase& label, Session& session, Level& draft, int& number, Bounds bounds) {
  const auto set = [&session, &draft, &number, bounds](int value) {
    number = std::clamp(value, bounds.least, bounds.most);
    change_level(session, draft);
  };
  const int shown = std::min(number, bounds.most);
  return {label(), text_of(shown), [set, shown](int step) { set(shown + step); }, set};
}

MenuItem switch_item(const Phrase& label, Session& session, bool Settings::*setting) {
  const bool is_on = session.settings().*setting;
  return {label(), is_on ? say::on() : say::off(),
          [&session, setting, is_on](int /*step*/) { change_setting(session, setting, !is_on); }};
}

MenuItem language_item(Session& session) {
  static constexpr std::array<std::optional<Language>, 3> choices{std::nullopt, Language::english, Language::spanish};
  const auto place = static_cast<int>(std::ranges::find(choices, session.settings().language) - choices.begin());
  return {say::language_setting(), say::language_names.at(place)(), [&session, place](int step) {
            change_setting(session, &Settings::language, choices.at(turned(place, step, choices.size())));
          }};
}

MenuItem first_of_group(MenuItem item) {
  item.starts_group = true;
  return item;
}

}  // namespace

std::vector<MenuItem> menu_items(Session& session, Level& draft) {
  std::vector<MenuItem> items;
  items.push_back(command_item(say::start_game, [&session] { session.play_by_settings(); }));
  items.push_back(command_item(say::start_daily, [&session] { session.play_daily(); }));
  items.push_back(first_of_group(level_item(session, draft)));
  items.push_back(number_item(say::rows_setting, session, draft, draft.size.rows, {1, longest_side}));
  items.push_back(number_item(say::columns_setting, session, draft, draft.size.columns, {1, longest_side}));
  items.push_back(number_item(say::mines_setting, session, draft, draft.mines, {0, draft.size.area()}));
  items.push_back(switch_item(say::no_guess_setting, session, &Settings::no_guess));
  items.push_back(switch_item(say::flags_win_setting, session, &Settings::flags_win));
  items.push_back(first_of_group(switch_item(say::animations_setting, session, &Settings::animations)));
  items.push_back(switch_item(say::sound_setting, session, &Settings::sound));
  items.push_back(language_item(session));
  items.push_back(first_of_group(page_item(say::best_times, session, PageName::best_times)));
  items.push_back(page_item(say::how_to_play, session, PageName::how_to_play));
  items.push_back(page_item(say::about, session, PageName::about));
  return items;
}

}  // namespace minesweeper::play
