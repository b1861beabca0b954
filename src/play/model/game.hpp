#pragma once

#include <vector>

#include "minesweeper/domain/board.hpp"
#include "play/model/record.hpp"

namespace minesweeper::play {

/// The mines, as they were laid around a first click.
struct Deal {
  Square start;
  Layout layout;
  /// False too if the search for such a board failed.
  bool no_guess = false;
};

/// For rules that forbid guesses this is a search, which can take seconds.
Deal deal_around(Square start, const Rules& rules, std::uint64_t seed);

/// A person's game: the domain's board, dealt at the first click, with a clock and a limit on flags.
class Game {
 public:
  /// Replays the record's steps. Throws RuleError if one is off the board.
  explicit Game(Record record);

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const View& view() const { return board_.view(); }
  [[nodiscard]] Result result() const { return won_by_flags_ ? Result::won : board_.result(); }
  [[nodiscard]] bool is_over() const { return result() != Result::unfinished; }
  /// A square has been opened.
  [[nodiscard]] bool has_begun() const { return view().open_count() > 0 || is_over(); }
  /// The player has made a first click, and the game is not over.
  [[nodiscard]] bool is_running() const;
  /// The mines less the flags. A win flags them all.
  [[nodiscard]] int mines_left() const;
  /// Whether the action would change anything.
  [[nodiscard]] bool allows(Action action, Square square) const;
  /// Whether only the limit on flags keeps one off this square.
  [[nodiscard]] bool lacks_a_flag_for(Square square) const;

  /// Call it before the first opening, unless the record has a layout.
  void lay(const Deal& dealt);
  /// Plays an action that the game allows, and returns the safe squares that it uncovered.
  std::vector<Opened> play(Action action, Square square);
  /// Counts a click that changed nothing, unless the game is over.
  void count_click(Action action, Square square, Effect effect);
  void pass(Millis time);
  void note_help() { record_.helped = true; }
  void note_seen() { record_.seen = true; }
  void note_date(std::chrono::sys_seconds now) { record_.played_at = record_.played_at.value_or(now); }

  /// The game as it stood before one of its steps.
  [[nodiscard]] Game before(std::size_t step) const;
  /// The same board from the beginning, opened where this game was.
  [[nodiscard]] Record retry() const;
  /// A lost game without its last move, to go on with as practice.
  [[nodiscard]] Record practice() const;

 private:
  void replay();
  std::vector<Opened> apply(const Step& step);
  [[nodiscard]] bool would_open(Action action, Square square) const;
  [[nodiscard]] bool would_change_flag(Action action, Square square) const;
  [[nodiscard]] bool has_flagged_every_mine() const;

  Record record_;
  Board board_;
  bool won_by_flags_ = false;
};

}  // namespace minesweeper::play
