#include "play/menu_page.hpp"

#include <algorithm>

#include "play/phrases.hpp"
#include "play/theme.hpp"

namespace minesweeper::play {
namespace {

constexpr int menu_width = 48;
constexpr int menu_value_width = 14;
constexpr int menu_note_rows = 3;

/// A click selects an item by a key of its own.
Key key_selecting(int item) { return keys::first_spare + item; }

/// A click on a number only selects it, ready for typing.
std::u32string keys_for_click(int item, const MenuItem& entry) {
  return entry.set ? std::u32string{key_selecting(item)} : std::u32string{key_selecting(item), keys::enter};
}

void draw_value(Canvas& canvas, int item, const Text& value, const Rect& line, const Style& style) {
  const int row = line.corner.row;
  const Rect more = canvas.write_before({row, line.right()}, text_of(" ▸ "), style);
  const Rect less = canvas.write_before({row, more.corner.column - menu_value_width}, text_of(" ◂ "), style);
  canvas.write({row, less.right() + (menu_value_width - canvas.width_of(value)) / 2}, value, style);
  canvas.put_keys(less, {key_selecting(item), keys::left});
  canvas.put_keys(more, {key_selecting(item), keys::right});
}

}  // namespace

MenuPage::MenuPage(Session& session)
    : session_(session), draft_(session.settings().level), items_(menu_items(session, draft_)) {
  bind(keys::up, [this] { select(selected_ - 1); });
  bind(std::u32string{keys::down, U'\t'}, [this] { select(selected_ + 1); });
  bind(keys::left, [this] { turn(-1); });
  bind(std::u32string{keys::right, keys::enter, U' '}, [this] { turn(1); });
  bind(std::u32string{keys::escape, U'm'}, [this] { session_.turn_to(PageName::game); });
  bind(U'n', [this] { session_.play_by_settings(); });
  bind(U'?', [this] { session_.turn_to(PageName::how_to_play); });
  for (int item = 0; item < item_count(); ++item) {
    bind(key_selecting(item), [this, item] { select(item); });
  }
  bind_typing();
}

void MenuPage::draw(Canvas& canvas) const {
  const Extent window = canvas.extent();
  const int height = row_of(item_count() - 1) + 2 + menu_note_rows;
  const int centred = 1 + std::max(0, window.rows - 1 - height) / 2;
  const int top = std::min(centred, window.rows - 2 - row_of(selected_));
  const int width = std::min(menu_width, window.columns);
  for (int item = 0; item < item_count(); ++item) {
    draw_item(canvas, item, {{top + row_of(item), (window.columns - width) / 2}, {1, width}});
  }
  draw_note(canvas, top + height - menu_note_rows);
  canvas.draw_banner(say::menu_title());
  canvas.draw_shortcuts(
      {{keys::enter, say::choose()}, {U'n', say::new_game()}, {keys::escape, say::back()}, {U'q', say::quit()}});
}

void MenuPage::bind_typing() {
  for (int digit = 0; digit <= 9; ++digit) {
    bind(static_cast<Key>(U'0' + digit), [this, digit] { type(typed_ * 10 + digit); });
  }
  bind(keys::backspace, [this] { type(typed_ / 10); });
}

void MenuPage::select(int item) {
  selected_ = (item + item_count()) % item_count();
  typed_ = 0;
}

void MenuPage::turn(int step) {
  typed_ = 0;
  items_.at(selected_).turn(step);
  items_ = menu_items(session_, draft_);
}

void MenuPage::type(int number) {
  if (items_.at(selected_).set) {
    typed_ = std::min(number, longest_side * longest_side);
    items_.at(selected_).set(typed_);
    items_ = menu_items(session_, draft_);
  }
}

int MenuPage::row_of(int item) const {
  return item +
         static_cast<int>(std::ranges::count_if(items_.begin(), items_.begin() + item + 1, &MenuItem::starts_group));
}

void MenuPage::draw_item(Canvas& canvas, int item, const Rect& line) const {
  const MenuItem& entry = items_.at(item);
  const Style& style = item == selected_ ? theme::selection : theme::plain;
  canvas.screen().fill(line, {U' ', style});
  canvas.write({line.corner.row, line.corner.column + 1}, entry.label, style);
  canvas.put_keys(line, keys_for_click(item, entry));
  if (!entry.value.empty()) {
    draw_value(canvas, item, entry.value, line, style);
  }
}

void MenuPage::draw_note(Canvas& canvas, int row) const {
  const Text warning = joined({crowding_warning(session_.settings().rules()), session_.news()});
  const auto [note, style] =
      warning.empty() ? std::pair(say::how_to_change(), theme::faint) : std::pair(warning, theme::warning);
  for (const std::u32string& line : canvas.lines_of(note, canvas.extent().columns - 2)) {
    canvas.write_centred(row++, line, style);
  }
}

}  // namespace minesweeper::play
