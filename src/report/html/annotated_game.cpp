#include <algorithm>
#include <iterator>

#include "report/html/page.hpp"
#include "report/html/phrases.hpp"
#include "report/review/review_report.hpp"
#include "support/io/printable.hpp"

namespace minesweeper {
namespace {

/// A page is made to be passed on, so it does not tell the folders of its maker's machine.
Text page_title(const std::string& path) { return text_of(io::printable(path.substr(path.rfind('/') + 1))); }

/// The bot guesses one square at a time.
bool is_fatal_guess(const Move& move, const Layout& layout) {
  return move.action == Action::open && layout.has_mine(move.squares.front());
}

Commentary commentary_on(const LoggedTurn& turn, PatternTeacher& teacher) {
  Commentary commentary = turn.proof ? Commentary{{}, {*turn.proof}} : Commentary{text_of(turn.remark)};
  std::vector<WorkedProof> proofs = turn.grounds;
  proofs.insert(proofs.end(), commentary.proofs.begin(), commentary.proofs.end());
  for (const WorkedProof& proof : proofs) {
    std::ranges::copy(walk_through({proof}, teacher), std::back_inserter(commentary.passages));
  }
  return commentary;
}

std::optional<Verdict> verdict_on(const ReviewedMove& move) {
  const Verdict verdict = move.judgement.value_or(Judgement{}).verdict;
  return move.is_fatal || move.is_mistake() ? std::optional(verdict) : std::nullopt;
}

}  // namespace

AnnotatedGame annotate(const Layout& layout, const Origin& origin, const std::vector<LoggedTurn>& turns) {
  Board board(layout);
  const Text setup{describe(layout, origin, Language::english), describe(layout, origin, Language::spanish)};
  AnnotatedGame game{page_phrases::bot_plays(), {setup}, board};
  PatternTeacher teacher;
  for (const LoggedTurn& turn : turns) {
    game.moves.push_back({turn.move, commentary_on(turn, teacher), turn.is_guess});
    if (is_fatal_guess(turn.move, layout)) {
      game.loss = Loss{board.view(), judge_loss(board, turn.move)};
      game.moves.back().verdict = game.loss->judgement.verdict;
    }
    board.apply(turn.move);
  }
  return game;
}

AnnotatedGame annotate(const std::string& file, const Review& review) {
  Board board(review.game.layout, review.game.rule);
  AnnotatedGame game{page_title(file), review_facts(review), board, {}, review.loss};
  Commentator commentator;
  for (const ReviewedMove& move : review.moves) {
    game.moves.push_back({move.played.move(), commentator.on_move(board, move), move.is_risky(), verdict_on(move)});
    board.apply(move.played.move());
  }
  return game;
}

}  // namespace minesweeper
