#pragma once
// Reads a position from a screenshot, or refuses. No look is built in: each picture is its own key.
//
// 1. `decode` makes pixels of the file, and `edges_of` finds their straight edges.
// 2. `find_repeats` lists the places where edges repeat, and `find_outlines` grows a board from each.
// 3. `faces_of` splits each square into a ground and a mark.
// 4. `read_marks` names the marks by shape and colour, `read_twins` names the blurred and half hidden numbers by the
//    clear ones, and `read_blanks` tells the covered squares from the 0s.
// 5. `check_rules` doubts numbers that cannot be right. The rules never mend a reading: a digit that is taken for a
//    flag fits them too.
// 6. `find_boards` runs steps 2 to 5, and the outline that reads best is the board. It is refused if any square or side
//    is in doubt. A dithered picture is then smoothed, and tried again.
// 7. `read_displays` and `read_labels` find the counter. It gives the total of mines where it leaves no doubt.

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "domain/side.hpp"
#include "formats/contents.hpp"
#include "support/io/errors.hpp"
#include "support/io/input.hpp"

namespace minesweeper {

/// What a refused screenshot most likely shows.
struct LikeliestReading {
  /// Rows of 0 to 8, H and F, under the header of a .mine file if the total is known.
  std::vector<std::string> lines;
  /// The sides where the board seems to go on.
  Cut cut;
  /// Whether only those sides are in doubt, so that the picture is read if they are given.
  bool needs_only_cut = false;
  /// The squares that are not read for sure, or seem to show mines.
  std::vector<Square> doubts{};
  /// That of the header.
  std::optional<int> total{};
};

/// A board was found, but is not read for sure. `what()` says why.
class DoubtfulScreenshot : public io::InputError {
 public:
  DoubtfulScreenshot(const io::Place& place, const std::string& cause, LikeliestReading reading)
      : io::InputError(place, cause), reading_(std::make_shared<const LikeliestReading>(std::move(reading))) {}

  [[nodiscard]] const LikeliestReading& reading() const { return *reading_; }

 private:
  /// Shared, as copying an exception must not throw.
  std::shared_ptr<const LikeliestReading> reading_;
};

/// Whether the bytes begin as a picture does, even one of a kind that is not decoded.
bool is_picture(std::string_view bytes);

/// `cut` has the sides that the player says are not the board's own. Any total is from the counter.
/// Throws DoubtfulScreenshot, or io::InputError for a picture that is damaged, too large or of something else.
SavedPosition read_screenshot(const io::File& file, const Cut& cut = {});

}  // namespace minesweeper
