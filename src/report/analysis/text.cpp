// An analysis for a terminal. Under the map of risks, `AnalysisWriter` lists all the findings, or answers `--why` for
// one square. It notes what each proof that it prints settles and rests on, so that it can end with what was left
// unproved.

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "analysis/proof_chain.hpp"
#include "render/ansi.hpp"
#include "render/pattern_text.hpp"
#include "render/step_text.hpp"
#include "render/walkthrough.hpp"
#include "report/analysis/analysis_report.hpp"
#include "report/analysis/phrases.hpp"
#include "report/analysis/sentences.hpp"
#include "report/analysis/text_map.hpp"
#include "report/analysis/unknowns.hpp"
#include "support/text/wrap.hpp"

namespace minesweeper {
namespace {

/// The squares are in reading order.
bool settles_any(const Proof& proof, const std::vector<Square>& squares) {
  return std::ranges::any_of(proof.squares, [&](Square square) { return std::ranges::binary_search(squares, square); });
}

Text squares_in(const Phrase& phrase, const std::vector<Square>& squares) {
  return squares.empty() ? Text() : phrase(all_of(squares));
}

Text why_option(Square square) { return analysis_phrases::why_option(square.row, square.column); }

Text how_to_see_proofs(const std::vector<Square>& squares) {
  return analysis_phrases::ask_for_proof(static_cast<int>(squares.size()), why_option(squares.front()));
}

class AnalysisWriter {
 public:
  AnalysisWriter(const Analysis& analysis, AnalysisLook look)
      : analysis_(analysis), view_(analysis.view()), look_(look), typesetter_{look.language, look.width} {}

  std::string text() && {
    write(position_title(analysis_));
    text_ += '\n' + risk_map::text_map(analysis_, look_);
    write(analysis_.complete() ? Text() : analysis_phrases::too_many_layouts());
    write_assumptions();
    if (const auto& asked = analysis_.inquiry()) {
      answer(*asked);
    } else {
      list_findings();
    }
    return std::move(text_);
  }

 private:
  // Paragraphs.

  void write(const Text& words, std::size_t margin = 0, std::size_t hang = 0) {
    text_ += words.empty() ? "" : typesetter_.paragraph(words, margin, hang);
  }

  void write_item(const Text& words) { write(words, 2, 2); }

  void write_apart(const Text& words) { text_ += words.empty() ? "" : '\n' + typesetter_.paragraph(words, 0, 0); }

  void write_heading(const Text& words) {
    text_ += '\n';
    for (const std::string& line : text::wrap(words.in(look_.language), look_.width)) {
      text_ += ansi::styled(line, ansi::bold, look_.color) + '\n';
    }
  }

  void write_assumptions() { write_apart(joined(assumption_notes(analysis_), "\n")); }

  // Proofs.

  /// Each proof that is worked out is printed, so this notes what it settles and rests on.
  WorkedProof worked_and_noted(const Proof& proof, ProofChain& chain) {
    ChainedProof chained = chain.worked(proof);
    proved_.insert(proof.squares.begin(), proof.squares.end());
    rested_on_.merge(chained.rests_on);
    return std::move(chained.worked);
  }

  void write_walkthrough(const Explanation& proofs, ProofChain& chain) {
    std::vector<WorkedProof> worked;
    for (const Proof& proof : proofs) {
      worked.push_back(worked_and_noted(proof, chain));
    }
    text_ += passages_text(walk_through(std::move(worked), teacher_), typesetter_, 2);
  }

  /// One at a time, so that none is folded.
  void write_proofs(const Explanation& proofs, ProofChain& chain) {
    for (const Proof& proof : proofs) {
      write_walkthrough({proof}, chain);
    }
  }

  void write_what_was_not_proved() {
    std::vector<Square> squares;
    std::ranges::set_difference(rested_on_, proved_, std::back_inserter(squares));
    if (!squares.empty()) {
      write_apart(joined({analysis_phrases::taken_as_proved(static_cast<int>(squares.size()), all_of(squares)),
                          how_to_see_proofs(squares)},
                         "\n"));
    }
  }

  // All the findings.

  void list_findings() {
    write_heading(best_move_text(analysis_));
    list_flags();
    list_guesses();
    ProofChain chain(analysis_.bordered(), analysis_.proofs());
    const std::vector<Square>& safe = analysis_.safe_squares();
    list_proofs(analysis_phrases::safe_squares(static_cast<int>(safe.size())), safe, chain);
    const std::vector<Square> mines = unflagged_mines();
    list_proofs(mines_heading(static_cast<int>(mines.size())), mines, chain);
    write_what_was_not_proved();
  }

  [[nodiscard]] std::vector<Square> unflagged_mines() const {
    std::vector<Square> mines = analysis_.certain_mines();
    std::erase_if(mines, [this](Square mine) { return view_.is_flagged(mine); });
    return mines;
  }

  [[nodiscard]] Text mines_heading(int count) const {
    const Text mines = analysis_phrases::certain_mines(count);
    return view_.flag_count() > 0 ? analysis_phrases::without_a_flag(mines) : mines;
  }

  void list_flags() {
    if (view_.flag_count() == 0) {
      return;
    }
    const Text wrong = squares_in(analysis_phrases::wrong_flags, analysis_.wrong_flags());
    const Text undecided = squares_in(analysis_phrases::undecided_flags, analysis_.undecided_flags());
    write_heading(analysis_phrases::flags_heading());
    write_item(wrong);
    write_item(undecided);
    write_item(joined({wrong, undecided}).empty() ? analysis_phrases::all_flags_right() : Text());
  }

  void list_guesses() {
    const std::vector<RatedGuess>& guesses = analysis_.guesses();
    if (guesses.empty()) {
      return;
    }
    write_heading(analysis_phrases::guesses_heading());
    for (std::size_t rank = 0; rank < guesses.size(); ++rank) {
      text_ +=
          typesetter_.numbered(joined({ranked_guess_line(rank, analysis_), ranked_guess_text(rank, analysis_)}), 2);
    }
    write_item(analysis_phrases::ask_for_risk(why_option(guesses.front().square)));
  }

  /// The first few proofs that settle any of the squares, and then the squares that those leave out.
  void list_proofs(const Text& heading, std::vector<Square> squares, ProofChain& chain) {
    if (squares.empty()) {
      return;
    }
    Explanation proofs;
    std::ranges::copy_if(analysis_.proofs(), std::back_inserter(proofs),
                         [&](const Proof& proof) { return settles_any(proof, squares); });
    proofs.resize(std::min(proofs.size(), look_.proofs));
    write_heading(heading);
    write_proofs(proofs, chain);
    std::erase_if(squares, [this](Square square) { return proved_.contains(square); });
    list_without_proofs(squares, !proofs.empty());
  }

  void list_without_proofs(const std::vector<Square>& squares, bool follows_proofs) {
    if (!squares.empty()) {
      const Text list = all_of(squares);
      write_item(joined({as_sentence(follows_proofs ? analysis_phrases::also(list) : list), how_to_see_proofs(squares)},
                        "\n"));
    }
  }

  // One square.

  void answer(const Inquiry& asked) {
    write_heading(square_text(asked.square, analysis_));
    if (const auto risk = analysis_.risk(asked.square)) {
      explain_covered(asked, *risk);
    }
    write_what_was_not_proved();
    write_apart(joined({best_move_text(analysis_), proof_of_another_move(asked.square)}, "\n"));
  }

  [[nodiscard]] Text proof_of_another_move(Square asked) const {
    const Risk best = analysis_.best().value_or(Risk{asked});
    return best.square == asked || best.risk > 0 ? Text()
                                                 : analysis_phrases::ask_for_move(best.square, why_option(best.square));
  }

  void explain_covered(const Inquiry& asked, double risk) {
    if (risk == 0 || risk == 1) {
      prove(asked.proofs);
    } else {
      weigh(asked);
    }
  }

  /// The square's own proof comes first, for dozens may lead up to it.
  void prove(const Explanation& proofs) {
    write_item(proofs.empty() ? analysis_phrases::proof_out_of_reach() : Text());
    ProofChain chain(analysis_.bordered(), proofs);
    const auto own = proofs.empty() ? proofs.end() : proofs.end() - 1;
    write_section(analysis_phrases::proof_heading(), {own, proofs.end()}, chain);
    write_section(analysis_phrases::grounds_heading(), {proofs.begin(), own}, chain);
  }

  void write_section(const Text& heading, const Explanation& proofs, ProofChain& chain) {
    if (!proofs.empty()) {
      write_heading(heading);
      write_walkthrough(proofs, chain);
    }
  }

  void weigh(const Inquiry& asked) {
    for (const ProofStep& need : asked.needs) {
      write_item(proof_text({.steps = {need}}));
      rested_on_.merge(taken_as_settled(need));
    }
    write_item(source_of_risk(asked, analysis_));
    write_item(worth_as_a_guess(asked, analysis_));
  }

  const Analysis& analysis_;
  const View& view_;
  AnalysisLook look_;
  Typesetter typesetter_;
  std::string text_;
  PatternTeacher teacher_;
  std::set<Square> proved_;
  std::set<Square> rested_on_;
};

}  // namespace

std::string analysis_text(const Analysis& analysis, AnalysisLook look) { return AnalysisWriter(analysis, look).text(); }

}  // namespace minesweeper
