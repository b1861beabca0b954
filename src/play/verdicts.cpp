#include "play/verdicts.hpp"

#include "play/hint_phrases.hpp"

namespace minesweeper::play {
namespace {

std::vector<Square> clues_in(const Explanation& explanation) {
  std::vector<Square> clues;
  for (const Proof& proof : explanation) {
    clues.insert(clues.end(), proof.clues.begin(), proof.clues.end());
  }
  return clues;
}

}  // namespace

Game game_before(const Record& record, std::size_t step) {
  Record earlier = record;
  earlier.time = record.steps.at(step).at;
  earlier.steps.resize(step);
  return Game(earlier);
}

Text text_of(const Judgement& judgement) {
  const RatedGuess& played = judgement.played;
  const RatedGuess better = judgement.better.value_or(played);
  const Square flag = judgement.wrong_flags.empty() ? played.square : judgement.wrong_flags.front();
  const Phrase& phrase = say::judgements.at(static_cast<std::size_t>(judgement.verdict));
  return joined({phrase(played.square, percent_of(played.risk), better.square, percent_of(better.risk), flag),
                 judgement.exact ? Text{} : say::risks_are_estimates()});
}

Opinion opinion_of_loss(const Record& record) {
  const Game before = game_before(record, record.steps.size() - 1);
  if (!before.has_begun()) {
    return {joined({say::bad_luck(), say::first_click()})};
  }
  const Step& fatal = record.steps.back();
  const Judgement judgement = judge_loss(before.board(), {fatal.action, {fatal.square}});
  const Text comfort = judgement.verdict == Verdict::bad_luck ? say::bad_luck() : Text{};
  Opinion opinion{joined({comfort, text_of(judgement)}), judgement.better};
  opinion.clues = clues_in(judgement.proof);
  return opinion;
}

Opinion opinion_of_guess(const View& view, Square square) {
  const Judgement judgement = judge_guess(view, square);
  return {text_of(judgement), judgement.better};
}

}  // namespace minesweeper::play
