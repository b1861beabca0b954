#include "minesweeper/analysis/analyse.hpp"

#include "analysis/option_checks.hpp"
#include "analysis/proof_chain.hpp"
#include "domain/known_value.hpp"
#include "domain/moved_from.hpp"
#include "render/library/explained.hpp"

namespace minesweeper {
namespace {

AnalysisOptions options_for(const ReportOptions& given) {
  AnalysisOptions options{known_value(given.strength, Strength::max, "Strength"), given.guesses};
  if (given.density) {
    options.no_total = NoTotal{.density = *given.density};
  }
  return checked(options);
}

std::vector<Risk> risks_of_covered_squares(const Analysis& analysis) {
  std::vector<Risk> risks;
  for (const Square square : squares_of(analysis.view().size())) {
    if (const std::optional<double> risk = analysis.risk(square)) {
      risks.push_back({square, *risk});
    }
  }
  return risks;
}

}  // namespace

PositionReport analyse(const View& view, const ReportOptions& options) {
  refuse_if_moved_from(view.grid());
  const Analysis analysis(view, options_for(options));
  PositionReport report{.exact = analysis.exact(), .best = analysis.best(), .win_chance = analysis.win_chance()};
  report.risks = risks_of_covered_squares(analysis);
  report.safe_squares = analysis.safe_squares();
  report.certain_mines = analysis.certain_mines();
  report.wrong_flags = analysis.wrong_flags();
  report.guesses = analysis.guesses();
  ProofChain chain(analysis.bordered(), analysis.proofs());
  for (const Proof& proof : analysis.proofs()) {
    report.proofs.push_back(explained(chain.worked(proof).worked));
  }
  return report;
}

}  // namespace minesweeper
