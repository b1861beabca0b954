// `analyse`: what `analyse --json` prints, with the sentences of its text, and the passages to light for one square.

#include <fmt/format.h>

#include <algorithm>

#include "analysis/proof_chain.hpp"
#include "bot/names.hpp"
#include "domain/levels.hpp"
#include "formats/files.hpp"
#include "render/step_text.hpp"
#include "report/analysis/analysis_report.hpp"
#include "report/analysis/phrases.hpp"
#include "report/analysis/question.hpp"
#include "report/analysis/risk_map.hpp"
#include "report/analysis/sentences.hpp"
#include "report/analysis/unknowns.hpp"
#include "report/html/page_json.hpp"
#include "web/phrases.hpp"
#include "web/request.hpp"

namespace minesweeper::web {
namespace {

/// A browser draws 10,000 squares at once with ease.
constexpr int longest_side_drawn = 100;

/// The rows are read as those of a .mine file, which gives its messages for a bad link.
View view_in(const Request& request) {
  std::string rows = request.word("position");
  const std::size_t columns = std::min(rows.find('-'), rows.size());
  const std::string header = fmt::format("{}x{}x0\n", columns, std::ranges::count(rows, '-') + 1);
  std::ranges::replace(rows, '-', '\n');
  const io::File file{request.file().name, header + rows};
  io::check_size(file);
  return read_position(file, Format::mine).view;
}

Question question_in(const Request& request) {
  Question question{view_in(request), std::nullopt};
  if (const auto total = request.number("mines", 0, largest_area)) {
    question.total = static_cast<int>(*total);
  }
  question.unknowns.cut = request.value("cut", cut_values, cut_in).value_or(Cut());
  question.unknowns.density = request.value("density", density_values, density_in).value_or(NoTotal{}.density);
  return question;
}

/// With the page's controls in place of the command line's options.
Text assumptions(const Analysis& analysis) {
  const Text density = percent_of(analysis.no_total().value_or(NoTotal{}).density);
  std::vector<Text> notes = assumption_notes(analysis);
  std::ranges::replace(notes, analysis_phrases::edges_are_its_own(), phrases::edges_are_its_own());
  std::ranges::replace(notes, analysis_phrases::at_a_density(density), phrases::at_a_density(density));
  return joined(notes);
}

/// The numbers that cannot all be right.
std::vector<Square> numbers_at_fault(const Question& question) {
  const BorderedView bordered(question.view(), question.unknowns.cut);
  std::vector<Square> clues = find_inconsistency(bordered.view()).value_or(Inconsistency{}).clues;
  for (Square& clue : clues) {
    clue = bordered.to_shown(clue);
  }
  return clues;
}

class AnalysisAnswer {
 public:
  AnalysisAnswer(const Analysis& analysis, Language language) : analysis_(analysis), language_(language) {}

  [[nodiscard]] Json json() const {
    const risk_map::Viewport viewport = risk_map::viewport_of(analysis_, longest_side_drawn);
    const auto& asked = analysis_.inquiry();
    Json answer;
    answer["json"] = analysis_json(analysis_, language_);
    answer["title"] = position_title(analysis_).in(language_);
    answer["advice"] = best_move_text(analysis_).in(language_);
    answer["notes"] = notes(viewport);
    answer["corner"] = viewport.corner;
    answer["last"] = viewport.last();
    answer["guesses"] = guesses();
    answer["why"] = asked ? explanation(*asked) : Json();
    return answer;
  }

 private:
  [[nodiscard]] std::vector<std::string> notes(const risk_map::Viewport& viewport) const {
    const std::vector<Square> wrong = analysis_.wrong_flags();
    std::vector<std::string> paragraphs;
    paragraphs.push_back(wrong.empty() ? "" : phrases::wrong_flags(all_of(wrong)).in(language_));
    paragraphs.push_back(analysis_.complete() ? "" : analysis_phrases::too_many_layouts().in(language_));
    paragraphs.push_back(assumptions(analysis_).in(language_));
    paragraphs.push_back(risk_map::viewport_note(viewport, analysis_.view().size()).in(language_));
    std::erase(paragraphs, "");
    return paragraphs;
  }

  [[nodiscard]] std::vector<std::string> guesses() const {
    std::vector<std::string> lines;
    lines.reserve(analysis_.guesses().size());
    for (std::size_t rank = 0; rank < analysis_.guesses().size(); ++rank) {
      lines.push_back(ranked_guess_line(rank, analysis_).in(language_));
    }
    return lines;
  }

  [[nodiscard]] Json explanation(const Inquiry& asked) const {
    const std::optional<double> risk = analysis_.risk(asked.square);
    Json why;
    why["text"] = square_text(asked.square, analysis_).in(language_);
    why["passages"] = page_passages(risk ? passages_on(asked, *risk) : Walkthrough(), language_);
    return why;
  }

  [[nodiscard]] Walkthrough passages_on(const Inquiry& asked, double risk) const {
    return risk == 0 || risk == 1 ? proof_of(asked) : weighing_of(asked);
  }

  /// The square's own proof comes first, for dozens may lead up to it.
  [[nodiscard]] Walkthrough proof_of(const Inquiry& asked) const {
    const Explanation& proofs = asked.proofs;
    ProofChain chain(analysis_.bordered(), proofs);
    PatternTeacher teacher;
    const auto own = proofs.empty() ? proofs.end() : proofs.end() - 1;
    Walkthrough passages = walk_through(worked({own, proofs.end()}, chain), teacher);
    const Walkthrough grounds = walk_through(worked({proofs.begin(), own}, chain), teacher);
    passages.insert(passages.end(), grounds.begin(), grounds.end());
    const Walkthrough out_of_reach(1, {analysis_phrases::proof_out_of_reach()});
    return passages.empty() ? out_of_reach : passages;
  }

  static std::vector<WorkedProof> worked(const Explanation& proofs, ProofChain& chain) {
    std::vector<WorkedProof> steps;
    steps.reserve(proofs.size());
    for (const Proof& proof : proofs) {
      steps.push_back(chain.worked(proof).worked);
    }
    return steps;
  }

  [[nodiscard]] Walkthrough weighing_of(const Inquiry& asked) const {
    Walkthrough passages;
    for (const ProofStep& need : asked.needs) {
      const Tally tally = need.tally.value_or(Tally{});
      const Lights lights{need.clues(), tally.mines, tally.safe, need.squares};
      passages.push_back({proof_text({.steps = {need}}), lights});
    }
    passages.push_back({joined({source_of_risk(asked, analysis_), worth_as_a_guess(asked, analysis_)})});
    return passages;
  }

  const Analysis& analysis_;
  Language language_;
};

}  // namespace

Json answer_analyse(const Request& request) {
  const Question question = question_in(request);
  const Language language = request.language();
  AnalysisOptions options;
  options.strength = request.choice("strength", Strength::strong);
  options.why = request.square("why");
  try {
    return AnalysisAnswer(question.answer(options, {request.file().name}, language), language).json();
  } catch (const io::InputError& contradiction) {
    Json answer;
    answer["error"] = contradiction.what();
    answer["doubts"] = numbers_at_fault(question);
    return answer;
  }
}

}  // namespace minesweeper::web
