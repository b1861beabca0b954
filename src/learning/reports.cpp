#include "learning/reports.hpp"

#include "analysis/option_checks.hpp"
#include "minesweeper/formats/files.hpp"
#include "report/analysis/analysis_report.hpp"
#include "report/review/review_report.hpp"

namespace minesweeper::learning {
namespace {

std::string line_or_cause(const View& view, const AnalysisOptions& options, const Cut& cut, Language language) {
  try {
    return analysis_json(Analysis(view, checked(options)), language);
  } catch (const Contradiction&) {
    throw RuleError(contradiction_report(view, cut).in(language));
  }
}

}  // namespace

std::string analysis_line(const BoardArray& views, std::optional<int> mines, const NoTotal& unknowns,
                          AnalysisOptions options, Language language) {
  if (mines && unknowns.cut.empty()) {
    return line_or_cause(views.view(0, *mines), options, {}, language);
  }
  options.no_total = unknowns;
  options.no_total->set_aside = mines;
  return line_or_cause(views.view(0, 0), options, unknowns.cut, language);
}

std::pair<std::vector<std::string>, std::vector<std::string>> review_lines(const std::string& path, Language language,
                                                                           const Workers& workers) {
  std::vector<std::string> warnings;
  FileSource file = load_file(path);
  file.warn = [&](const std::string& warning) { warnings.push_back(warning); };
  const std::vector<Recording> games = parse_recordings(file);
  std::vector<std::string> lines(games.size());
  const auto work = [&](Batch& batch) {
    batch.for_each([&](std::size_t index) {
      const std::string label = name_of_game(path, index, games.size());
      lines[index] = review_json(label, review_game(games[index]), language);
    });
  };
  constexpr double micros_a_review = 10'000;
  run_batch(games.size(), micros_a_review, workers, work);
  return {lines, warnings};
}

}  // namespace minesweeper::learning
