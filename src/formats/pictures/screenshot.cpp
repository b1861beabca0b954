#include "formats/pictures/screenshot.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "formats/pictures/counter/total.hpp"
#include "formats/pictures/decode.hpp"
#include "formats/pictures/search.hpp"
#include "support/text/strings.hpp"

namespace minesweeper {
namespace pictures {
namespace {

std::string square_list(const std::vector<Point>& squares) {
  constexpr std::size_t most_named = 12;
  std::vector<std::string> names;
  for (std::size_t index = 0; index < std::min(squares.size(), most_named); ++index) {
    names.push_back(fmt::format("({},{})", squares[index].y, squares[index].x));
  }
  const std::string more = squares.size() > most_named ? fmt::format(" and {} more", squares.size() - most_named) : "";
  return fmt::format("{}{}", fmt::join(names, " "), more);
}

std::string side_list(const Cut& cut) {
  std::vector<std::string> names;
  for (const Side side : cut) {
    names.push_back(text::name_of(side));
  }
  return text::listed(names, " and ");
}

/// A grid with a few digits may be a clock or a calendar beside the board.
bool is_rival(const FoundBoard& other, const FoundBoard& best) {
  constexpr int fewest_digits = 5;
  return other.digits() >= std::max(fewest_digits, other.doubts() / 2) &&
         !overlap(other.outline.pixels(), best.outline.pixels());
}

[[noreturn]] void refuse_as_no_board(const io::File& file) {
  throw io::InputError(
      {file.name},
      "is a picture, but no Minesweeper board with an open number was found in it. Open a square, crop the "
      "picture to the board, or type the board as text");
}

FoundBoard only_board(const io::File& file, const std::vector<FoundBoard>& boards) {
  if (boards.empty()) {
    refuse_as_no_board(file);
  }
  if (std::ranges::any_of(boards, [&](const FoundBoard& other) { return is_rival(other, boards[0]); })) {
    throw io::InputError({file.name}, "shows more than one board, or one in pieces: crop it to one whole board");
  }
  return boards[0];
}

CounterGuesses guess_counter(const Picture& picture, const Outline& outline) {
  const std::vector<int> shown = guess_first_display(picture, outline);
  return shown.empty() ? CounterGuesses{CounterStyle::label, read_labels(picture, outline)}
                       : CounterGuesses{CounterStyle::display, shown};
}

void show_sign(View& view, Square square, char sign) {
  if (sign <= '8') {
    view.show(square, sign - '0');
  } else {
    view.set_flag(square, sign == flag_glyph);
  }
}

/// Accepts the board that was found, or refuses it.
class BoardJudge {
 public:
  BoardJudge(const io::File& file, const Picture& picture, const Cut& given)
      : file_(file),
        given_(given),
        board_(only_board(file, find_boards(picture, given))),
        counter_(guess_counter(picture, board_.outline)) {}

  [[nodiscard]] SavedPosition position() const {
    refuse_blank_grid();
    refuse_doubtful_squares();
    refuse_doubtful_sides();
    warn_of_unseen_frame();
    const Plane<char>& signs = board_.reading.signs;
    SavedPosition position{View({signs.height(), signs.width()}, total().value_or(0)), total().has_value()};
    for (const Point square : signs.box()) {
      show_sign(position.view, {square.y, square.x}, signs[square]);
    }
    return position;
  }

 private:
  [[nodiscard]] int flags() const { return board_.count(flag_glyph); }

  /// A doubted square may be a flag. Then only a standard total shows that all the flags were counted.
  [[nodiscard]] std::optional<int> counted_total() const {
    const std::optional<int> standard = standard_total(counter_.numbers, board_.outline.squares, flags());
    return standard || board_.doubts() > 0 ? standard
                                           : custom_total(board_.displays, flags(), board_.count(covered_sign));
  }

  /// A part of a board does not show all the flags.
  [[nodiscard]] std::optional<int> total() const {
    const bool fits = counted_total() <= flags() + board_.count(covered_sign);
    return fits && board_.reading.cut.empty() ? counted_total() : std::nullopt;
  }

  [[nodiscard]] std::vector<std::string> rows() const {
    std::vector<std::string> rows(board_.reading.signs.height());
    for (const Point square : board_.reading.signs.box()) {
      rows[square.y] += board_.reading.signs[square];
    }
    return rows;
  }

  [[noreturn]] void refuse_squares(const std::string& cause) const {
    std::vector<std::string> lines = rows();
    if (const std::optional<int> mines = total()) {
      lines.insert(lines.begin(), fmt::format("{}x{}x{}", lines.front().size(), lines.size(), *mines));
    }
    throw DoubtfulScreenshot({file_.name}, cause, {lines, board_.reading.cut, false, unsure_squares(), total()});
  }

  [[nodiscard]] std::vector<Square> unsure_squares() const {
    std::vector<Point> points = board_.reading.doubts();
    points.insert(points.end(), board_.reading.mines.begin(), board_.reading.mines.end());
    std::set<Square> squares;
    for (const Point point : points) {
      squares.insert({point.y, point.x});
    }
    return {squares.begin(), squares.end()};
  }

  /// With no number to show an open square, only a count of mines shows that the squares are covered.
  void refuse_blank_grid() const {
    if (board_.digits() == 0 && !counted_total()) {
      refuse_as_no_board(file_);
    }
  }

  void refuse_doubtful_squares() const {
    if (!board_.reading.mines.empty()) {
      refuse_squares(fmt::format("seems to show mines at {}. To study a lost game, cover what its last move opened",
                                 square_list(board_.reading.mines)));
    }
    if (board_.doubts() > 0) {
      refuse_squares("cannot be read for sure at " + square_list(board_.reading.doubts()));
    }
  }

  [[nodiscard]] bool is_short_for_counter() const {
    return given_.empty() && is_part_of_level(counter_, board_.outline.squares, flags());
  }

  void refuse_doubtful_sides() const {
    if (board_.reading.cut != given_) {
      throw DoubtfulScreenshot(
          {file_.name}, "shows only part of a board, which seems to go on at the " + side_list(board_.reading.cut),
          {rows(), board_.reading.cut, true});
    }
    if (is_short_for_counter()) {
      throw DoubtfulScreenshot(
          {file_.name}, "has the counter of a standard level but too few squares, so part of the board seems hidden",
          {rows(), every_side(), true});
    }
  }

  /// A crop along the lines that leaves only covered squares out looks whole.
  [[nodiscard]] bool may_be_cropped() const {
    return !board_.outline.at_edge.empty() && given_.empty() && !has_standard_size(board_.outline.squares);
  }

  void warn_of_unseen_frame() const {
    if (file_.warn && may_be_cropped()) {
      file_.warn(
          fmt::format("{}: the board touches the picture's edge at the {}, and is taken to end there. If it goes on, "
                      "analyse it with --cut",
                      file_.name, side_list(board_.outline.at_edge)));
    }
  }

  const io::File& file_;
  const Cut& given_;
  FoundBoard board_;
  CounterGuesses counter_;
};

}  // namespace
}  // namespace pictures

bool is_picture(std::string_view bytes) {
  return pictures::is_png(bytes) || pictures::is_jpeg(bytes) || !pictures::other_picture_kind(bytes).empty();
}

SavedPosition read_screenshot(const io::File& file, const Cut& cut) {
  return pictures::BoardJudge(file, pictures::decode(file), cut).position();
}

}  // namespace minesweeper
