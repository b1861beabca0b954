#include "minesweeper/review/judge.hpp"

#include "formats/library/recording_check.hpp"
#include "render/library/explained.hpp"
#include "review/commentary.hpp"

namespace minesweeper {
namespace {

JudgedMove judged_move(const ReviewedMove& move) {
  JudgedMove judged{move.played, move.hazard.risk, move.hazard.exact};
  if (move.judgement) {
    judged.verdict = move.judgement->verdict;
    judged.better = move.judgement->better;
  }
  return judged;
}

void add_commentary(JudgedMove& move, const Commentary& commentary) {
  move.remark = commentary.remark.english;
  for (const WorkedProof& worked : commentary.proofs) {
    move.proofs.push_back(explained(worked));
  }
}

}  // namespace

JudgedGame judge_game(const Recording& game) {
  check_recording(game);
  const Review review = review_game(game);
  JudgedGame judged{review.result, review.verdict(), review.bbbv, review.bbbv_solved, review.survival()};
  for (const ReviewedMove& move : review.moves) {
    judged.moves.push_back(judged_move(move));
  }
  for (const auto& [index, commentary] : comment_on_risky_moves(review)) {
    add_commentary(judged.moves[index], commentary);
  }
  return judged;
}

}  // namespace minesweeper
