#pragma once

#include <optional>
#include <vector>

#include "play/drill/sitting.hpp"
#include "play/model/bookmark.hpp"
#include "play/pages/desk.hpp"
#include "play/storage/attempts.hpp"
#include "play/widgets/viewport.hpp"

namespace minesweeper::play {

enum class Stage { asking, checking, solved, missed, given_up };

/// One puzzle, with all that is on show around it.
struct ActivePuzzle {
  ActivePuzzle(const Moment& moment, terminal::Extent window);

  [[nodiscard]] bool is_answered() const { return stage > Stage::checking; }

  /// The position, with the flags that the player has added as notes.
  View view;
  Viewport viewport;
  Stage stage = Stage::asking;
  /// Nothing if the player gave up.
  std::optional<Square> choice;
  Task<PuzzleAnswer> check;
  Bookmark proof;
};

enum class DrillPage { puzzle, help, summary, none };

/// One run of `drill`: its puzzles, and what is kept of the answers. The pages show it and act on it.
class Drill {
 public:
  /// There is at least one puzzle. The desk must outlive it.
  Drill(Desk& desk, std::vector<Puzzle> puzzles);

  [[nodiscard]] Desk& desk() const { return desk_; }
  [[nodiscard]] const Sitting& sitting() const { return sitting_; }
  [[nodiscard]] ActivePuzzle& active() { return active_; }
  [[nodiscard]] DrillPage page() const { return page_; }
  /// How it went, and what to do next.
  [[nodiscard]] Text results() const;
  [[nodiscard]] Text advice() const;

  void open_page(DrillPage page) { page_ = page; }
  void resize(terminal::Extent window);
  /// With the square at the cursor. One that cannot be an answer gets a notice, and costs nothing.
  void answer();
  void give_up() { check(std::nullopt); }
  /// Takes the verdict, if it has arrived from the background. Returns whether it has.
  bool collect();
  /// To the next puzzle, or to the summary.
  void go_on();
  /// Writes only if there is a new answer. What cannot be saved now goes with the next.
  void save_progress();
  /// Call it however the run ends.
  void close();

 private:
  void check(std::optional<Square> choice);
  void settle(PuzzleAnswer verdict);
  void save();

  Desk& desk_;
  Sitting sitting_;
  ActivePuzzle active_;
  DrillPage page_ = DrillPage::puzzle;
  std::vector<Attempt> unsaved_;
  bool has_new_answer_ = false;
};

}  // namespace minesweeper::play
