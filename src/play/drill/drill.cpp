#include "play/drill/drill.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "play/drill/phrases.hpp"
#include "support/chance/random.hpp"

namespace minesweeper::play {
namespace {

/// A covered one only if none of them is open.
Square nearest_open(const View& view, const std::vector<Square>& squares, Square from) {
  const auto remoteness = [&](Square square) {
    return std::pair(view.is_covered(square), std::abs(square.row - from.row) + std::abs(square.column - from.column));
  };
  return std::ranges::min(squares, {}, remoteness);
}

/// Near enough to the key's numbers for them to show, but not so that the middle of the window tells the key.
Square near_the_key(const Moment& moment, Size shown) {
  const Square number = nearest_open(moment.position, squares_of(moment.position.size()), moment.key);
  chance::Random random(puzzle_id(moment));
  const auto offset = [&random](int side) { return random.below(2 * (side / 4) + 1) - side / 4; };
  return {number.row + offset(shown.rows), number.column + offset(shown.columns)};
}

Text objection_to_flagged(Goal goal) { return goal == Goal::mine ? say::pick_no_flag() : Text{}; }

Text objection_to_blank(Goal goal) { return goal == Goal::flag ? say::pick_a_flag() : Text{}; }

/// Empty if the square is of the kind that is asked for.
Text objection_to(const Puzzle& puzzle, Square square) {
  const View& view = puzzle.moment.position;
  if (view.is_open(square)) {
    return say::pick_a_covered_square();
  }
  return view.is_flagged(square) ? objection_to_flagged(puzzle.goal()) : objection_to_blank(puzzle.goal());
}

Stage stage_after(const std::optional<Square>& choice, bool is_right) {
  if (!choice) {
    return Stage::given_up;
  }
  return is_right ? Stage::solved : Stage::missed;
}

template <typename Words>
Text if_any(const Words& words, int count) {
  return count > 0 ? words(count) : Text{};
}

}  // namespace

ActivePuzzle::ActivePuzzle(const Moment& moment, terminal::Extent window)
    : view(moment.position), viewport(view.size(), window) {
  viewport.centre_on(near_the_key(moment, viewport.shown()));
  // An open square is no answer, so one Enter too many after a proof costs nothing.
  viewport.point_at(nearest_open(view, viewport.squares(), viewport.cursor()));
}

Drill::Drill(Desk& desk, std::vector<Puzzle> puzzles)
    : desk_(desk), sitting_(std::move(puzzles)), active_(sitting_.puzzle().moment, desk.window()) {}

Text Drill::results() const {
  const Score& score = sitting_.score();
  const Text misses = joined({if_any(say::solved_later, score.later), if_any(say::still_missed, score.unsolved)});
  const Text loss = if_any(say::answers_not_saved, static_cast<int>(unsaved_.size()));
  return joined({say::right_first_time(score.first_time, score.answered()), misses, loss});
}

// After fresh puzzles, their pattern's command is the one that was just run.
Text Drill::advice() const {
  const auto pattern = sitting_.puzzle().moment.mistake ? sitting_.most_missed_pattern() : std::nullopt;
  const Text again = if_any(say::drill_again, sitting_.score().missed());
  return joined({again, pattern ? say::drill_the_pattern(*pattern) : Text{}, say::play_then_coach()}, "\n");
}

// The first puzzle is set before the window is known.
void Drill::resize(terminal::Extent window) {
  if (desk_.window() == terminal::Extent{}) {
    active_ = {sitting_.puzzle().moment, window};
  } else {
    active_.viewport.resize(window);
  }
  desk_.set_window(window);
}

void Drill::answer() {
  const Square square = active_.viewport.cursor();
  const Text objection = objection_to(sitting_.puzzle(), square);
  if (objection.empty()) {
    check(square);
  } else {
    desk_.notify(objection);
  }
}

bool Drill::collect() {
  std::optional<PuzzleAnswer> verdict = active_.check.take();
  const bool has_arrived = verdict.has_value();
  if (has_arrived) {
    settle(std::move(*verdict));
  }
  return has_arrived;
}

void Drill::go_on() {
  if (sitting_.to_go() == 0) {
    page_ = DrillPage::summary;
  } else {
    sitting_.go_on();
    active_ = {sitting_.puzzle().moment, desk_.window()};
  }
}

void Drill::save_progress() {
  if (std::exchange(has_new_answer_, false)) {
    save();
  }
}

void Drill::close() {
  save();
  desk_.storage().close();
}

void Drill::check(std::optional<Square> choice) {
  const Puzzle& puzzle = sitting_.puzzle();
  const auto job = [puzzle, square = choice.value_or(puzzle.moment.key)] { return check_answer(puzzle, square); };
  active_.stage = Stage::checking;
  active_.choice = choice;
  active_.check.start(desk_.platform(), job);
}

void Drill::settle(PuzzleAnswer verdict) {
  active_.stage = stage_after(active_.choice, verdict.is_right);
  active_.proof = Bookmark(std::move(verdict.walkthrough));
  const bool is_solved = active_.stage == Stage::solved;
  sitting_.settle(is_solved);
  unsaved_.push_back({sitting_.puzzle().moment, desk_.platform().now(), is_solved});
  has_new_answer_ = true;
}

void Drill::save() {
  if (!unsaved_.empty() && save_attempts(desk_.storage().games(), unsaved_)) {
    unsaved_.clear();
  }
}

}  // namespace minesweeper::play
