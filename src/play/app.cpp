#include "play/app.hpp"

#include <array>
#include <map>
#include <variant>

namespace minesweeper::play {
namespace {

Key meaning_of(Key key) {
  static const std::map<Key, Key> synonyms{{U'h', keys::left},  {U'j', keys::down},       {U'k', keys::up},
                                           {U'l', keys::right}, {U'\b', keys::backspace}, {U'\r', keys::enter},
                                           {U'Q', U'q'}};
  return synonyms.contains(key) ? synonyms.at(key) : key;
}

}  // namespace

App::App(Platform& platform, const LaunchOptions& options) : session_(platform, options) { load_page(); }

void App::handle(const terminal::Event& event) {
  std::visit([this](const auto& kind) { this->take(kind); }, event);
  page_->collect();
  session_.save_progress();
}

void App::take(Key key) {
  const Key meaning = meaning_of(key);
  if (!interrupt() || meaning == U'q') {
    press(meaning);
  }
}

void App::take(const terminal::Click& click) { follow(mouse_.press(click, page_->push(click))); }

void App::follow(const std::optional<Gesture>& gesture) {
  if (gesture) {
    click(*gesture);
  }
}

void App::click(const Gesture& gesture) {
  const std::u32string keys = keys_for(gesture.button, gesture.pressed);
  if (keys.empty()) {
    click_page(gesture);
  } else if (keys == keys_for(gesture.button, gesture.released)) {
    type(keys);
  }
}

void App::type(const std::u32string& keys) {
  for (const Key key : keys) {
    take(key);
  }
}

std::u32string App::keys_for(terminal::Button button, Point point) const {
  return button == terminal::Button::left ? painted().keys_at(point) : U"";
}

bool App::interrupt() {
  session_.clear_notices();
  const bool was_playing = session_.active().autoplay.has_value();
  session_.active().autoplay.reset();
  return was_playing;
}

void App::click_page(const Gesture& gesture) {
  if (!interrupt()) {
    page_->click(gesture);
  }
}

void App::press(Key key) {
  is_done_ = key == U'q';
  page_->press(key);
  if (session_.page() != page_name_) {
    load_page();
  }
}

void App::load_page() {
  static constexpr std::array by_name{game_page, resume_page,     give_up_page,     review_page,
                                      menu_page, best_times_page, how_to_play_page, about_page};
  mouse_.let_go();
  page_name_ = session_.page();
  page_ = by_name.at(static_cast<std::size_t>(page_name_))(session_);
}

Canvas App::painted() const {
  Canvas canvas(session_.window(), session_.language());
  page_->draw(canvas);
  return canvas;
}

}  // namespace minesweeper::play
