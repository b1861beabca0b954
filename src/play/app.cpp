#include "play/app.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "play/game_page.hpp"
#include "play/menu_page.hpp"
#include "play/offer_page.hpp"
#include "play/reading_page.hpp"
#include "play/review_page.hpp"

namespace minesweeper::play {
namespace {

Key meaning_of(Key key) {
  static const std::map<Key, Key> synonyms{{U'h', keys::left},  {U'j', keys::down},       {U'k', keys::up},
                                           {U'l', keys::right}, {U'\b', keys::backspace}, {U'\r', keys::enter},
                                           {U'Q', U'q'}};
  return synonyms.contains(key) ? synonyms.at(key) : key;
}

std::unique_ptr<Page> page_of(Session& session, PageName previous) {
  const auto reading = [&](const Article& article) {
    return std::make_unique<ReadingPage>(session, article, previous);
  };
  const std::map<PageName, std::function<std::unique_ptr<Page>()>> makers{
      {PageName::game, [&] { return std::make_unique<GamePage>(session); }},
      {PageName::offer, [&] { return std::make_unique<OfferPage>(session); }},
      {PageName::review, [&] { return std::make_unique<ReviewPage>(session); }},
      {PageName::menu, [&] { return std::make_unique<MenuPage>(session); }},
      {PageName::best_times, [&] { return reading(best_times_article(session.storage().best_times())); }},
      {PageName::how_to_play, [&] { return reading(how_to_play_article()); }},
      {PageName::about, [&] { return reading(about_article()); }}};
  return makers.at(session.page())();
}

}  // namespace

App::App(Host& host, const Wish& wish) : session_(host, wish) { open_page(); }

void App::handle(const terminal::Event& event) {
  std::visit([this](const auto& kind) { this->take(kind); }, event);
}

void App::take(Key key) {
  const Key meaning = meaning_of(key);
  if (!take_over() || meaning == U'q') {
    press(meaning);
  }
}

void App::take(const terminal::Click& click) {
  const std::u32string keys = click.button == terminal::Button::left ? painted().keys_at(click.point) : U"";
  std::ranges::for_each(keys, [this](Key key) { take(key); });
  if (keys.empty()) {
    click_page(click);
  }
}

bool App::take_over() {
  session_.clear_news();
  const bool was_playing = session_.table().autopilot.has_value();
  session_.table().autopilot.reset();
  return was_playing;
}

void App::click_page(const terminal::Click& click) {
  if (!take_over()) {
    page_->click(click);
  }
}

void App::press(Key key) {
  is_done_ = key == U'q';
  page_->press(key);
  if (session_.page() != page_name_) {
    open_page();
  }
}

void App::open_page() {
  page_ = page_of(session_, page_name_);
  page_name_ = session_.page();
}

Canvas App::painted() const {
  Canvas canvas(session_.window(), session_.language());
  page_->draw(canvas);
  return canvas;
}

}  // namespace minesweeper::play
