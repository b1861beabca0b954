#include "review/drill/pattern_puzzles.hpp"

#include <algorithm>
#include <bit>
#include <cctype>
#include <iterator>
#include <set>
#include <span>
#include <utility>

#include "solver/deduce/solver.hpp"
#include "support/chance/random.hpp"

namespace minesweeper {
namespace {

constexpr Size puzzle_size{8, 8};

/// The needs in a pattern's name, as a set of bits.
unsigned needs_named(const std::string& pattern) {
  unsigned needs = 0;
  for (const char sign : pattern) {
    needs |= std::isdigit(static_cast<unsigned char>(sign)) != 0 ? 1U << (sign - '0') : 0;
  }
  return needs;
}

Moment easiest_way_on(const View& view, Square near) {
  Moment moment{view};
  moment.proof = easiest_safe_proof(view, near);
  moment.skill = skill_behind(view, moment.proof);
  moment.key = moment.proof.empty() ? near : moment.proof.back().squares.front();
  return moment;
}

/// Anything but a number is covered.
View view_of_faces(std::string faces, int mines) {
  View view(puzzle_size, std::clamp(mines, 0, puzzle_size.area()));
  faces.resize(puzzle_size.area());
  for (const Square square : squares_of(puzzle_size)) {
    const std::size_t number =
        std::string_view("012345678").find(faces[square.row * puzzle_size.columns + square.column]);
    if (number != std::string_view::npos) {
      view.show(square, static_cast<int>(number));
    }
  }
  return view;
}

/// Several patterns may be as easy, and the nearest is taken. So it looks from each square for the one that is wanted.
Moment way_on_by(const std::string& pattern, const View& view) {
  Moment moment{view};
  for (const Square near : squares_of(puzzle_size)) {
    moment = easiest_way_on(view, near);
    if (moment.skill.name() == pattern) {
      break;
    }
  }
  return moment;
}

class PuzzleSearch {
 public:
  PuzzleSearch(std::string pattern, std::uint64_t seed)
      : pattern_(std::move(pattern)), needs_(needs_named(pattern_)), random_(seed) {}

  /// Plays one game, up to its first new puzzle.
  std::optional<Puzzle> play() {
    Board board = begun_game();
    found_.reset();
    while (!found_ && !board.is_over()) {
      advance(board);
    }
    return std::move(found_);
  }

 private:
  Board begun_game() {
    const int largest_need = static_cast<int>(std::bit_width(needs_)) - 1;
    const Square start{random_.below(puzzle_size.rows), random_.below(puzzle_size.columns)};
    const FirstClick rule = largest_need > 3 ? FirstClick::safe : FirstClick::opening;
    Board board(deal({{puzzle_size, 8 + 3 * largest_need}, rule, start}, random_.next()));
    board.apply({Action::open, {start}});
    solver_.begin(board.view());
    return board;
  }

  void advance(Board& board) {
    const std::span<const Spot> safe = solver_.safe_spots(board.view(), Depth::clue);
    if (safe.empty()) {
      advance_by_several_numbers(board);
    } else {
      board.open(safe);
    }
  }

  void advance_by_several_numbers(Board& board) {
    const bool may_show_pattern = (needs_in_view() & needs_) == needs_;
    const std::span<const Spot> safe = solver_.safe_spots(board.view(), Depth::clues);
    if (safe.empty()) {
      guess_luckily(board);
      return;
    }
    if (may_show_pattern) {
      look_for_pattern(board.view(), board.view().grid().square(safe.front()));
    }
    board.open(safe);
  }

  [[nodiscard]] unsigned needs_in_view() const {
    unsigned needs = 0;
    solver_.position().clues().for_each([&](Spot clue) { needs |= 1U << solver_.position().need(clue); });
    return needs;
  }

  void guess_luckily(Board& board) {
    std::vector<Square> safe = squares_of(puzzle_size);
    std::erase_if(safe, [&](Square square) { return board.view().is_open(square) || board.layout().has_mine(square); });
    board.apply({Action::open, {safe.at(random_.below(static_cast<int>(safe.size())))}});
  }

  void look_for_pattern(const View& view, Square near) {
    const Moment moment = easiest_way_on(view, near);
    if (is_the_pattern_alone(moment) && seen_.insert(puzzle_id(moment)).second) {
      found_ = puzzle_of(moment);
    }
  }

  /// A proof that takes a second pattern too would drill that as much.
  [[nodiscard]] bool is_the_pattern_alone(const Moment& moment) const {
    const auto is_hard = [](const Proof& part) { return part.depth != Depth::clue; };
    return moment.skill.name() == pattern_ && std::ranges::count_if(moment.proof, is_hard) == 1;
  }

  std::string pattern_;
  unsigned needs_;
  chance::Random random_;
  Solver solver_;
  std::set<std::uint64_t> seen_;
  std::optional<Puzzle> found_;
};

std::optional<Puzzle> next_puzzle(PuzzleSearch& search, int patience) {
  for (int game = 0; game < patience; ++game) {
    if (std::optional<Puzzle> puzzle = search.play()) {
      return puzzle;
    }
  }
  return std::nullopt;
}

}  // namespace

const std::vector<std::string>& pattern_names() {
  static const std::vector<std::string> names{
      "1-1",          "1-1+",         "1-1 hole", "1-1 triangle", "1-2", "1-2+", "1-2-1", "1-2-2-1",
      "1-3-1 corner", "2-2-2 corner", "1-3",      "1-4",          "1-5", "1-6",  "2-2",   "2-2+",
      "2-2 triangle", "2-3",          "2-3+",     "2-4",          "2-5", "2-6",  "2-7",   "3-3",
      "3-3+",         "3-4",          "3-4+",     "3-5",          "3-6"};
  return names;
}

std::vector<Puzzle> pattern_puzzles(const std::string& pattern, std::size_t count, std::uint64_t seed, int patience,
                                    const std::function<void(std::size_t)>& on_found) {
  PuzzleSearch search(pattern, seed);
  std::vector<Puzzle> puzzles;
  while (puzzles.size() < count) {
    std::optional<Puzzle> puzzle = next_puzzle(search, patience);
    if (!puzzle) {
      break;
    }
    puzzles.push_back(std::move(*puzzle));
    on_found(puzzles.size());
  }
  return puzzles;
}

std::vector<Puzzle> topped_up(std::vector<Puzzle> puzzles, std::vector<Puzzle> others, std::size_t count) {
  for (const Puzzle& puzzle : puzzles) {
    std::erase_if(others,
                  [id = puzzle_id(puzzle.moment)](const Puzzle& other) { return puzzle_id(other.moment) == id; });
  }
  const auto room = static_cast<std::ptrdiff_t>(std::min(others.size(), count - std::min(count, puzzles.size())));
  std::move(others.begin(), others.begin() + room, std::back_inserter(puzzles));
  return puzzles;
}

std::string faces_of(const View& view) {
  std::string faces;
  for (const Square square : squares_of(view.size())) {
    faces += view.is_open(square) ? std::to_string(view.number(square)) : "H";
  }
  return faces;
}

std::optional<Puzzle> restore_pattern_puzzle(const StoredPuzzle& stored) {
  const View view = view_of_faces(stored.faces, stored.mines);
  return puzzle_id(Moment{view}) == stored.id ? puzzle_of(way_on_by(stored.pattern, view)) : std::nullopt;
}

}  // namespace minesweeper
