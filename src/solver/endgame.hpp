#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/layout_list.hpp"

namespace minesweeper {

struct PerfectPlay {
  /// Where it starts. It means nothing if there is only one layout.
  Spot spot = 0;
  double win_chance = 0;
};

/// Perfect play over a list of layouts. Opening a square splits the layouts by the number shown, and the value of a
/// set of layouts is how many of them the best play wins.
class Endgame {
 public:
  /// Each gives nothing if the search would look at a layout more than `budget` times.
  std::optional<PerfectPlay> solve(const LayoutList& list, std::int64_t budget);
  /// The same, if play starts on a given square.
  std::optional<PerfectPlay> solve_from(Spot spot, const LayoutList& list, std::int64_t budget);

 private:
  using Layouts = std::span<const Word>;

  /// The wins are exact if they are above the `bar` that the search was given to beat. Otherwise they are a bound.
  struct Line {
    int wins = 0;
    int square = 0;
  };

  /// The layouts in which a square is safe, counted by the number that it shows.
  struct Outcomes {
    int square = 0;
    std::array<int, 9> sizes{};
    int safe = 0;
    /// The squares that are a mine in any of them.
    Word ever_mined = 0;
  };

  /// A position in which nothing is safe, and the search for its best guess.
  struct Choice {
    Layouts layouts;
    Word unsure = 0;
    int bar = 0;
    Line best;
    Word tried = 0;
  };

  struct Memo {
    Word key = 0;
    std::uint32_t search = 0;
    std::int32_t wins : 31 = 0;
    bool exact : 1 = false;

    [[nodiscard]] bool is_of(Word position, std::uint32_t in_search) const {
      return key == position && search == in_search;
    }
  };

  void begin(const LayoutList& list, std::int64_t budget);
  [[nodiscard]] std::optional<PerfectPlay> conclude(Line line) const;
  Line best_line(Layouts layouts, Word covered, int bar);
  bool needs_no_search(int layouts, int bar);
  [[nodiscard]] bool tells(int square, Layouts layouts, Word unsure) const;
  Line remembered_guess(Layouts layouts, Word unsure, int bar);
  [[nodiscard]] bool answers(const Memo& memo, Word key, int bar) const;
  Line best_guess(Layouts layouts, Word unsure, int bar);
  bool may_improve(Choice& choice, int square, int safe);
  void try_guess(Choice& choice, int square);
  Outcomes outcomes_of(int square, Layouts layouts);
  int wins_after(const Outcomes& outcomes, Layouts layouts, Word covered, int bar);
  std::array<Layouts, 9> split(const Outcomes& outcomes, Layouts layouts);

  const LayoutList* list_ = nullptr;
  std::span<const Word> neighbours_;
  /// The layouts of every position on the current line, as a stack.
  std::vector<Word> stack_;
  std::size_t height_ = 0;
  std::vector<Memo> memos_;
  std::uint32_t search_ = 0;
  std::int64_t budget_ = 0;
};

}  // namespace minesweeper
