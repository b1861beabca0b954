#include "play/review_page.hpp"

#include <algorithm>
#include <numeric>

#include "play/board_panel.hpp"
#include "play/hint_phrases.hpp"
#include "play/theme.hpp"

namespace minesweeper::play {
namespace {

std::vector<std::size_t> opening_steps(const Record& record) {
  std::vector<std::size_t> indexes(record.steps.size());
  std::iota(indexes.begin(), indexes.end(), 0);
  std::erase_if(indexes, [&](std::size_t index) {
    const Action action = record.steps[index].action;
    return action == Action::flag || action == Action::unflag;
  });
  return indexes;
}

}  // namespace

ReviewPage::ReviewPage(Session& session)
    : table_(session.table()), record_(table_.game.record()), moves_(opening_steps(record_)), before_(table_.game) {
  bind(std::u32string{keys::left, keys::up}, [this] { show(move_ - 1); });
  bind(std::u32string{keys::right, keys::down, U' '}, [this] { show(move_ + 1); });
  bind(keys::home, [this] { show(0); });
  bind(keys::end, [this] { show(last_move()); });
  bind(U'g', [this] { show_previous_guess(); });
  bind(std::u32string{keys::escape, U'v'}, [&session] { session.turn_to(PageName::game); });
  bind(U'n', [&session] { session.play_again(); });
  bind_scrolling(table_.viewport);
  show(last_move());
}

void ReviewPage::draw(Canvas& canvas) const {
  const Animation stillness;
  Scene scene(before_, odds_, stillness);
  scene.mark(opinion_);
  const Phrase& heading = step().action == Action::chord ? say::chording_move : say::opening_move;
  BoardPanel panel(canvas, table_.viewport);
  canvas.draw_banner(title_of(record_), origin_of(record_));
  panel.draw_gauges(before_, "(o_O)");
  panel.draw_board(before_, scene);
  panel.draw_cursor();
  panel.draw_caption({heading(move_ + 1, last_move() + 1, seconds_of(step().at), step().square), theme::gauge,
                      joined({opinion_.words, say::risk_legend()}, "\n")});
  canvas.draw_shortcuts({{keys::left, say::earlier()},
                         {keys::right, say::later()},
                         {U'g', say::earlier_guess()},
                         {keys::escape, say::back()}});
}

void ReviewPage::show(int move) {
  move_ = std::clamp(move, 0, last_move());
  before_ = game_before(record_, moves_.at(move_));
  odds_ = move_ == 0 ? std::nullopt : std::optional(Odds(before_.view()));
  opinion_ = opinion();
  table_.viewport.go_to(step().square);
}

void ReviewPage::show_previous_guess() {
  do {
    show(move_ - 1);
  } while (move_ > 0 && !guessed_square());
}

Opinion ReviewPage::opinion() const {
  const bool is_fatal = move_ == last_move() && table_.game.result() == Result::lost;
  return is_fatal ? table_.outcome : opinion_of_survived_move();
}

Opinion ReviewPage::opinion_of_survived_move() const {
  if (move_ == 0) {
    return {say::first_click()};
  }
  const std::optional<Square> guess = guessed_square();
  return guess ? opinion_of_guess(before_.view(), *guess) : Opinion{say::provably_safe()};
}

std::optional<Square> ReviewPage::guessed_square() const {
  std::vector<Square> targets = before_.board().chord_targets(step().square);
  targets.push_back(step().square);
  const auto risk_of = [this](Square square) { return odds_->risk(square).value_or(0); };
  const Square riskiest = std::ranges::max(targets, {}, risk_of);
  return risk_of(riskiest) > 0 ? std::optional(riskiest) : std::nullopt;
}

}  // namespace minesweeper::play
