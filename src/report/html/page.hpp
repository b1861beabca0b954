#pragma once
// The web page of `--html`. `annotate` gives each move of a game its remark and its proof. `page_of` adds every
// position with its risks, and puts it all as JSON into page.html, where the viewer steps through it.

#include <optional>
#include <string>
#include <vector>

#include "render/log.hpp"
#include "review/commentary.hpp"

namespace minesweeper {

struct AnnotatedMove {
  Move move;
  Commentary commentary{};
  bool is_guess = false;
  /// For a mistake, and for the fatal move.
  std::optional<Verdict> verdict{};
};

struct AnnotatedGame {
  Text title;
  std::vector<Text> facts;
  /// Before the first move.
  Board board;
  std::vector<AnnotatedMove> moves{};
  std::optional<Loss> loss{};
};

/// A game of the bot's. The turns' remarks are in the language of the page.
AnnotatedGame annotate(const Layout& layout, const Origin& origin, const std::vector<LoggedTurn>& turns);
/// A player's game, with a proof for each move that has one.
AnnotatedGame annotate(const std::string& file, const Review& review);

/// "takes a board of at most 10000 squares, not 10100", or nothing for a board that fits.
std::optional<std::string> too_large_for_a_page(Size size);

/// One self-contained file.
std::string page_of(const AnnotatedGame& game, Language language);

}  // namespace minesweeper
