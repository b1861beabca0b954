#include "review/coach/study.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "review/coach/digest.hpp"
#include "solver/deduce/solver.hpp"

namespace minesweeper {
namespace {

/// Follows a game with no more than what single numbers prove, one after another.
class SingleNumbers {
 public:
  explicit SingleNumbers(const View& view) { solver_.begin(view); }

  bool prove_a_safe_square(const View& view) {
    solver_.safe_spots(view, Depth::clue);
    return solver_.position().safe().count() > view.open_count();
  }

  /// Those of the squares that they do not prove safe.
  std::vector<Square> leave_unproved(std::vector<Square> squares, const View& view) {
    solver_.safe_spots(view, Depth::clue);
    std::erase_if(squares, [&](Square square) { return solver_.position().safe().has(view.grid().spot(square)); });
    return squares;
  }

 private:
  Solver solver_;
};

std::uint64_t identity_of(const Review& review) {
  Digest digest;
  digest.add(Square{review.game.layout.size().rows, review.game.layout.size().columns});
  for (const Square mine : review.game.layout.mines()) {
    digest.add(mine);
  }
  for (const ReviewedMove& move : review.moves) {
    digest.add(static_cast<int>(move.played.action));
    digest.add(move.played.square);
  }
  return digest.value();
}

double shortfall(const RatedGuess& played, const RatedGuess& better) {
  return played.win_chance && better.win_chance ? *better.win_chance - *played.win_chance : played.risk - better.risk;
}

/// The chance that a mistake gives up, against the better move.
double stake_of(const ReviewedMove& move) {
  const Judgement& judgement = *move.judgement;
  return judgement.verdict == Verdict::poor_guess ? shortfall(judgement.played, *judgement.better)
                                                  : move.hazard.risk.value_or(1);
}

/// Of several wrong flags, the one that could be proved so.
Square wrong_flag_of(const Judgement& judgement) {
  const Explanation& proof = judgement.proof;
  return proof.empty() || proof.back().mined ? judgement.wrong_flags.front() : proof.back().squares.front();
}

Square key_of(const Judgement& judgement) {
  return judgement.verdict == Verdict::wrong_flag ? wrong_flag_of(judgement)
                                                  : judgement.better.value_or(judgement.played).square;
}

/// Each look reads the whole position, so a large board gets few.
int looks_allowed(Size size, int most) { return std::min(most, 4'000'000 / size.area()); }

constexpr int looks_a_search = 25;

bool took_a_search(const Explanation& proof) {
  return proof.empty() || hardest_part(proof).depth == Depth::count || hardest_part(proof).clues.size() > 2;
}

class GameStudent {
 public:
  GameStudent(const NamedGame& game, int most_looks)
      : game_(game),
        review_(review_game(game.recording)),
        board_(game.recording.layout, game.recording.rule),
        single_numbers_(board_.view()),
        looks_left_(looks_allowed(board_.size(), most_looks)) {}

  GameStudy study() && {
    describe_game();
    describe_result();
    for (const ReviewedMove& move : review_.moves) {
      follow(move);
    }
    return std::move(study_);
  }

 private:
  void describe_game() {
    study_.name = game_.name;
    study_.player = game_.recording.player;
    study_.identity = identity_of(review_);
    study_.level = {board_.size(), board_.layout().mine_count()};
    study_.was_helped = !game_.is_unaided();
    study_.is_variant = !game_.recording.mode.empty();
    study_.played_at = game_.recording.played_at;
    study_.unjudged_guesses = review_.unjudged_guesses();
  }

  void describe_result() {
    study_.is_won = review_.result == Result::won;
    study_.is_rated = game_.is_unaided() && (review_.result != Result::unfinished || game_.was_given_up);
    study_.pace = {std::optional<double>(game_.recording.time_ms), review_.bbbv_per_second(), review_.efficiency()};
  }

  void follow(const ReviewedMove& move) {
    ++number_;
    if (!squares_opened_by(board_, move.played.move()).empty() && shows_skill(move)) {
      examine(move);
      opened_at_ms_ = move.played.time_ms;
    }
    board_.apply(move.played.move());
  }

  [[nodiscard]] bool shows_skill(const ReviewedMove& move) const {
    return game_.is_unaided() || (is_own_mistake(move) && !may_be_remembered(move));
  }

  [[nodiscard]] bool may_be_remembered(const ReviewedMove& move) const { return game_.was_seen && !move.is_fatal; }

  /// The engine never takes a needless risk, but a guess that counts as poor may be its choice.
  [[nodiscard]] bool is_own_mistake(const ReviewedMove& move) const {
    return move.is_mistake() && !(game_.was_helped && move.judgement->verdict == Verdict::poor_guess);
  }

  void examine(const ReviewedMove& move) {
    if (move.is_mistake()) {
      note_mistake(move, *move.judgement);
    } else if (move.hazard.risk == 0) {
      note_safe_move(move);
    }
  }

  void note_mistake(const ReviewedMove& move, const Judgement& judgement) {
    Moment& moment = add_moment(move, skill_against(judgement), judgement.proof);
    moment.key = key_of(judgement);
    moment.played = judgement.played.square;
    moment.mistake = judgement;
    moment.was_fatal = move.is_fatal;
    moment.cost = win_left_ * stake_of(move);
    win_left_ -= moment.cost;
  }

  Skill skill_against(const Judgement& judgement) {
    if (judgement.verdict != Verdict::needless_guess) {
      return {text::named<SkillKind>(text::name_of(judgement.verdict)).value()};
    }
    return single_numbers_.prove_a_safe_square(board_.view()) ? Skill{SkillKind::one_number}
                                                              : skill_behind(board_.view(), judgement.proof);
  }

  void note_safe_move(const ReviewedMove& move) {
    const std::vector<Square> unproved =
        single_numbers_.leave_unproved(squares_opened_by(board_, move.played.move()), board_.view());
    if (unproved.empty()) {
      note_routine(move);
    } else {
      note_way_on(move, looks_left_ > 0 ? look_for_proof(unproved) : Explanation());
    }
  }

  Explanation look_for_proof(const std::vector<Square>& squares) {
    Explanation proof = whole_proof_of(board_.view(), squares);
    looks_left_ -= took_a_search(proof) ? looks_a_search : 1;
    return proof;
  }

  void note_routine(const ReviewedMove& move) {
    ++study_.routine_moves;
    if (const auto pause = pause_before(move)) {
      study_.routine_pauses_ms.push_back(*pause);
    }
  }

  /// The same numbers are met once, however many clicks follow from them.
  void note_way_on(const ReviewedMove& move, const Explanation& proof) {
    if (proof.empty()) {
      ++study_.unexamined_moves;
    } else if (clues_met_.insert(hardest_part(proof).clues).second) {
      add_moment(move, skill_behind(board_.view(), proof), proof).key = proof.back().squares.front();
    }
  }

  Moment& add_moment(const ReviewedMove& move, Skill skill, const Explanation& proof) {
    Moment& moment = study_.moments.emplace_back(Moment{board_.view()});
    moment.skill = std::move(skill);
    moment.proof = proof;
    moment.game = game_.name;
    moment.file = game_.file;
    moment.move = number_;
    moment.played = move.played.square;
    moment.pause_ms = pause_before(move);
    return moment;
  }

  [[nodiscard]] std::optional<std::int64_t> pause_before(const ReviewedMove& move) const {
    const bool is_timed = game_.recording.time_ms && game_.is_unaided();
    return is_timed ? std::optional(std::max(move.played.time_ms, opened_at_ms_) - opened_at_ms_) : std::nullopt;
  }

  const NamedGame& game_;
  Review review_;
  Board board_;
  SingleNumbers single_numbers_;
  GameStudy study_;
  int looks_left_;
  int number_ = 0;
  std::int64_t opened_at_ms_ = 0;
  /// What the mistakes so far have left of this game's one win.
  double win_left_ = 1;
  std::set<std::vector<Square>> clues_met_;
};

}  // namespace

GameStudy study_game(const NamedGame& game, int most_looks) { return GameStudent(game, most_looks).study(); }

}  // namespace minesweeper
