#include "play/explanation.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "play/hint_phrases.hpp"
#include "render/argument.hpp"

namespace minesweeper::play {
namespace {

Text demand_name(const Demand& demand) {
  return demand.square ? say::clue_at(demand.number, *demand.square) : say::the_total();
}

Text squares_text(const std::vector<Square>& squares) {
  std::vector<Text> names;
  std::ranges::transform(squares, std::back_inserter(names), [](Square square) { return text_of(square); });
  return joined(names);
}

Text alone_text(const Reasoning& reasoning) {
  const auto& by_outcome = reasoning.focus.square ? say::clue_alone : say::total_alone;
  return by_outcome.at(reasoning.mined ? 1 : 0)(demand_name(reasoning.focus));
}

Text shares_text(const Reasoning& reasoning) {
  std::vector<Text> bounds;
  std::ranges::transform(reasoning.shares, std::back_inserter(bounds), [&](const Share& share) {
    return (reasoning.mined ? say::allows_at_most : say::puts_at_least)(demand_name(share.source), share.mines);
  });
  const Phrase& phrase = reasoning.focus.square ? say::shares_settle_clue : say::shares_settle_total;
  return phrase(say::mines(reasoning.focus.missing), joined(bounds, ", "),
                reasoning.mined ? say::rest_are_mines() : say::rest_are_safe(), demand_name(reasoning.focus));
}

Text total_text(const Reasoning& reasoning) {
  const Demand& beyond = reasoning.focus;
  return reasoning.mined ? say::total_spills(say::mines(beyond.missing), beyond.missing - beyond.room())
                         : say::total_is_spent(say::mines(beyond.missing));
}

Text consequence_words(const Consequence& step) {
  return (step.mined ? say::would_mine : say::would_clear)(demand_name(step.source), squares_text(step.squares));
}

Text breach_words(const Refutation& refutation) {
  const Text victim = demand_name(refutation.broken);
  const Text fault = refutation.too_many ? say::too_many_mines() : say::too_few_mines();
  return refutation.crowder ? say::would_give(demand_name(*refutation.crowder), victim, fault)
                            : say::would_have(victim, fault);
}

Text refutation_text(const Reasoning& reasoning) {
  const Refutation& refutation = reasoning.refutation;
  std::vector<Text> clauses;
  std::ranges::transform(refutation.steps, std::back_inserter(clauses), consequence_words);
  clauses.push_back(breach_words(refutation));
  return (reasoning.mined ? say::were_it_safe : say::were_it_mined)(refutation.supposed, joined(clauses, "; "));
}

Text enumeration_text(const Reasoning& /*reasoning*/) { return say::every_layout_agrees(); }

Text proof_words(const Decision& decision, const View& view) {
  const Text move = decision.move.action == Action::flag ? say::flag_it() : say::open_it();
  return joined({move, text_of(argue(view, decision))});
}

Text guess_words(const Reason& reason, Square square) {
  const Phrase& opening = reason.exact ? say::guess_at : say::estimated_guess_at;
  const Phrase& motive = say::motives.at(static_cast<std::size_t>(reason.motive));
  const Text safer = reason.safer ? say::safer_square(reason.safer->square, percent_of(reason.safer->risk)) : Text{};
  return joined({opening(square, percent_of(reason.risk)), motive(), safer});
}

}  // namespace

bool is_proof(ReasonKind kind) { return kind != ReasonKind::first && kind != ReasonKind::guess; }

Text text_of(const Reasoning& reasoning) {
  static constexpr std::array by_shape{alone_text, shares_text, total_text, refutation_text, enumeration_text};
  return by_shape.at(static_cast<std::size_t>(reasoning.shape))(reasoning);
}

Text explanation_of(const Decision& decision, const View& view) {
  if (is_proof(decision.reason.kind)) {
    return proof_words(decision, view);
  }
  const Square square = decision.move.squares.front();
  return decision.reason.kind == ReasonKind::first ? say::start_at(square) : guess_words(decision.reason, square);
}

}  // namespace minesweeper::play
