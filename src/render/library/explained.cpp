#include "render/library/explained.hpp"

#include <cstddef>
#include <vector>

#include "render/step_text.hpp"
#include "render/walkthrough.hpp"

namespace minesweeper {
namespace {

ExplainedStep explained_step(const ProofStep& step, const Text& words) {
  return {step.given, step.clues(), step.cites_total(), step.uses, step.squares, step.mines, words.english};
}

}  // namespace

ExplainedProof explained(const WorkedProof& worked) {
  ExplainedProof proof{worked.proof.mined, worked.proof.squares, worked.proof.depth, worked.proof.clues};
  if (worked.pattern) {
    proof.pattern = name_of(*worked.pattern);
  }
  const std::vector<Text> texts = step_texts(worked);
  for (std::size_t index = 0; index < texts.size(); ++index) {
    proof.steps.push_back(explained_step(worked.steps[index], texts[index]));
  }
  proof.text = proof_paragraph(worked).english;
  return proof;
}

}  // namespace minesweeper
