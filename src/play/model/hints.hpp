#pragma once

#include <optional>
#include <vector>

#include "minesweeper/bot/bot.hpp"
#include "minesweeper/solver/odds.hpp"
#include "play/model/bookmark.hpp"
#include "play/model/task.hpp"
#include "play/words/text.hpp"
#include "solver/proof/explanation.hpp"

namespace minesweeper::play {

/// Leads to the next squares to open: the safe ones with the easiest proof, or else the bot's guess.
struct Hint {
  std::vector<Square> squares{};
  ReasonKind kind = ReasonKind::first;
  /// Until the first passage, only these are marked, so that the player can still find the move.
  std::vector<Square> clues{};
  Bookmark bookmark{};
};

/// Plays on in a player's game. It trusts none of the player's flags, but repeats none that it proves.
class BotPlayer {
 public:
  explicit BotPlayer(const View& view);

  /// It opens or flags. The view has a safe square left, and the move before was played.
  Move next(const View& view);

 private:
  /// Empty if it only proves flags that the player has placed.
  Move ask_bot(const View& view);

  Bot bot_;
  /// The player's numbers, with the bot's own flags.
  View known_;
};

/// The help that is on show over one game's board: a hint, and the risks. Both are worked out in the background.
class HintOverlay {
 public:
  [[nodiscard]] const std::optional<Hint>& hint() const { return hint_; }
  [[nodiscard]] const std::optional<Odds>& odds() const { return odds_; }
  [[nodiscard]] bool shows_risks() const { return shows_risks_; }
  [[nodiscard]] bool shows_figures() const { return shows_figures_; }
  [[nodiscard]] bool is_working() const { return search_.is_pending() || count_.is_pending(); }
  /// "Hint 2/5: open (3,4)", once the hint names its square.
  [[nodiscard]] Text headline() const;
  /// What goes with the help on show, for a player whose cursor is on this square.
  [[nodiscard]] Text words(const View& view, Square cursor, const Text& risk_legend) const;

  /// Marks the clues of the easiest safe square, one near the cursor; asked again, goes on to the next passage of its
  /// proof. The view has a safe square left.
  void advance_hint(const View& view, Square cursor, Background& background);
  /// Goes back a passage, and in the end puts the hint away.
  void rewind_hint();
  void drop_hint();
  void toggle_risks();
  /// Between figures and bars. It turns the risks on.
  void toggle_figures();
  /// Gives up the hint and the risks, where they are still being worked out.
  void cancel();
  /// Call it after each event. Returns whether a hint has just arrived. A hint outlasts flags, so that its mines can be
  /// flagged as they are proved.
  bool update(const View& view, Background& background);

 private:
  struct Found {
    Hint hint;
    std::vector<WorkedProof> proofs{};
  };

  static Found find_hint(const View& view, Square cursor);
  [[nodiscard]] Text work_text() const;
  [[nodiscard]] Text risk_words(Square cursor, const Text& legend) const;
  bool collect_hint(const View& view);
  void read_on(Hint& hint);
  void count_risks(const View& view, Background& background);
  void collect_risks(const View& view);

  Task<Found> search_;
  std::optional<Hint> hint_;
  /// The hint's, and how many squares were open when it was asked for.
  std::vector<WorkedProof> proofs_;
  int hint_open_count_ = 0;
  PatternTeacher teacher_;
  bool shows_risks_ = false;
  bool shows_figures_ = false;
  Task<Odds> count_;
  std::optional<Odds> odds_;
  int odds_open_count_ = 0;
};

}  // namespace minesweeper::play
