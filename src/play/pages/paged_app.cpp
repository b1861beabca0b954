#include "play/pages/paged_app.hpp"

#include <map>
#include <utility>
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

void PagedApp::handle(const terminal::Event& event) {
  std::visit([this](const auto& kind) { this->take(kind); }, event);
  page_->collect();
  save_progress();
}

void PagedApp::take(Key key) {
  const Key meaning = meaning_of(key);
  if (!interrupt() || meaning == U'q') {
    press(meaning);
  }
}

void PagedApp::take(const terminal::Click& click) { follow(mouse_.press(click, page_->push(click))); }

void PagedApp::follow(const std::optional<Gesture>& gesture) {
  if (gesture) {
    click(*gesture);
  }
}

void PagedApp::click(const Gesture& gesture) {
  const std::u32string keys = keys_for(gesture.button, gesture.pressed);
  if (keys.empty()) {
    click_page(gesture);
  } else if (keys == keys_for(gesture.button, gesture.released)) {
    type(keys);
  }
}

void PagedApp::type(const std::u32string& keys) {
  for (const Key key : keys) {
    take(key);
  }
}

std::u32string PagedApp::keys_for(terminal::Button button, Point point) const {
  return button == terminal::Button::left ? painted().keys_at(point) : U"";
}

void PagedApp::click_page(const Gesture& gesture) {
  if (!interrupt()) {
    page_->click(gesture);
  }
}

void PagedApp::press(Key key) {
  is_done_ = key == U'q';
  page_->press(key);
  turn_page();
}

void PagedApp::show(std::unique_ptr<Page> page) {
  mouse_.let_go();
  page_ = std::move(page);
}

Canvas PagedApp::painted() const {
  Canvas canvas(desk().window(), desk().language());
  page_->draw(canvas);
  return canvas;
}

}  // namespace minesweeper::play
