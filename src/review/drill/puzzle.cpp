#include "review/drill/puzzle.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>

#include "minesweeper/solver/odds.hpp"
#include "render/verdict_text.hpp"
#include "review/coach/digest.hpp"
#include "review/commentary.hpp"

namespace minesweeper {
namespace {

/// By Goal.
constexpr std::array puzzle_questions{
    Phrase{"Find a square that is provably safe.", "Encuentra una casilla que se pueda demostrar segura."},
    Phrase{"Find a certain mine that has no flag yet.", "Encuentra una mina indudable que aún no tenga bandera."},
    Phrase{"Find a flag that no proof backs.", "Encuentra una bandera que ninguna demostración respalde."},
    Phrase{"Nothing is provably safe. Make a sound guess.", "No hay ninguna casilla segura. Haz una buena apuesta."}};

Goal goal_of(const Skill& skill) {
  using enum Goal;
  static constexpr std::array by_kind{safe, safe, safe, safe, flag, mine, guess};
  return by_kind.at(static_cast<std::size_t>(skill.kind));
}

int face_at(const View& view, Square square) {
  constexpr int covered = 9;
  constexpr int flagged = 10;
  if (view.is_open(square)) {
    return view.number(square);
  }
  return view.is_flagged(square) ? flagged : covered;
}

class AnswerChecker {
 public:
  explicit AnswerChecker(const Puzzle& puzzle) : puzzle_(puzzle), view_(puzzle.moment.position), odds_(view_) {}

  PuzzleAnswer check(Square square) {
    return puzzle_.goal() == Goal::guess ? check_guess(square)
                                         : answer_on(square, is_proved_right(square), puzzle_.moment.key);
  }

 private:
  [[nodiscard]] double risk(Square square) const { return odds_.risk(square).value(); }

  /// A poor guess may have the lower risk, so the verdict comes first: it gives the figures that decide.
  PuzzleAnswer check_guess(Square square) {
    const Judgement judgement = judge_guess(view_, square);
    if (judgement.verdict != Verdict::poor_guess) {
      return answer_on(square, judgement.verdict == Verdict::bad_luck, puzzle_.moment.key);
    }
    PuzzleAnswer answer = answer_on(square, false, judgement.better->square);
    Passage verdict{verdict_text(view_, judgement)};
    verdict.lights.undecided = {square, judgement.better->square};
    answer.walkthrough.insert(answer.walkthrough.begin(), verdict);
    return answer;
  }

  PuzzleAnswer answer_on(Square square, bool is_right, Square right_one) {
    PuzzleAnswer answer{is_right, explain(square)};
    if (!is_right) {
      std::ranges::move(explain(right_one), std::back_inserter(answer.walkthrough));
    }
    return answer;
  }

  [[nodiscard]] bool is_proved_right(Square square) const {
    return puzzle_.goal() == Goal::safe ? risk(square) == 0 : is_flag_due_to_change(square);
  }

  [[nodiscard]] bool is_flag_due_to_change(Square square) const {
    const Goal met = view_.is_flagged(square) ? Goal::flag : Goal::mine;
    return met == puzzle_.goal() && view_.is_flagged(square) != (risk(square) == 1);
  }

  Walkthrough explain(Square square) {
    const Hazard hazard{risk(square)};
    const Walkthrough proof =
        hazard.is_guess() ? Walkthrough() : commentator_.on_proof(view_, {}, proof_of(square)).passages;
    return proof.empty() ? Walkthrough{risk_passage(square)} : proof;
  }

  /// The puzzle's own proof is the one that shows its pattern.
  [[nodiscard]] Explanation proof_of(Square square) const {
    const Explanation& own = puzzle_.moment.proof;
    return !own.empty() && std::ranges::count(own.back().squares, square) > 0 ? own : whole_proof_of(view_, {square});
  }

  [[nodiscard]] Passage risk_passage(Square square) const {
    static constexpr Phrase has_risk{"{0} has {1} risk.", "{0} tiene un riesgo del {1}."};
    Passage passage;
    passage.words = is_open_guess(square) ? rival_text(view_, {square, risk(square), {}, {}})
                                          : has_risk(square, percent_of(risk(square)));
    passage.lights.undecided = {square};
    return passage;
  }

  [[nodiscard]] bool is_open_guess(Square square) const { return puzzle_.goal() == Goal::guess && risk(square) < 1; }

  const Puzzle& puzzle_;
  const View& view_;
  Odds odds_;
  Commentator commentator_;
};

}  // namespace

Goal Puzzle::goal() const { return goal_of(moment.skill); }

Text Puzzle::question() const { return puzzle_questions.at(static_cast<std::size_t>(goal()))(); }

std::uint64_t puzzle_id(const Moment& moment) {
  const View& view = moment.position;
  Digest digest;
  digest.add(static_cast<int>(goal_of(moment.skill)));
  digest.add(view.size().columns);
  digest.add(view.mine_count());
  for (const Square square : squares_of(view.size())) {
    digest.add(face_at(view, square));
  }
  return digest.value();
}

std::optional<Puzzle> puzzle_of(const Moment& moment) {
  const Odds odds(moment.position);
  return odds.exact() ? std::optional(Puzzle{moment, odds.safe_squares(), odds.certain_mines()}) : std::nullopt;
}

PuzzleAnswer check_answer(const Puzzle& puzzle, Square square) {
  if (puzzle.moment.position.is_open(square)) {
    throw RuleError("an open square is no answer to a puzzle");
  }
  return AnswerChecker(puzzle).check(square);
}

}  // namespace minesweeper
