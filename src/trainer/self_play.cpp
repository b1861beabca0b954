#include "trainer/self_play.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <ranges>
#include <span>

#include "bot/guess/opening_book.hpp"
#include "minesweeper/domain/deal.hpp"
#include "solver/count/redraw.hpp"
#include "trainer/lessons.hpp"

namespace minesweeper::trainer {
namespace {

Level any_level(chance::Random& random) {
  const int rows = 5 + random.below(22);
  const int columns = 5 + random.below(34);
  const int percent = 12 + random.below(16);
  return {{rows, columns}, rows * columns * percent / 100};
}

Level draw_level(chance::Random& random) {
  constexpr Level old_beginner{{8, 8}, 10};
  constexpr std::array standard{expert, expert, expert, expert, expert, intermediate, beginner, old_beginner};
  const auto drawn = static_cast<std::size_t>(random.below(10));
  return drawn < standard.size() ? standard.at(drawn) : any_level(random);
}

/// Half the boards are Expert, and the others the smaller levels and boards of any shape.
Setup draw_setup(chance::Random& random) {
  const Level level = draw_level(random);
  const FirstClick rule = random.below(6) == 0 ? FirstClick::opening : FirstClick::safe;
  return {level, rule, default_start(level.size, rule)};
}

// The game itself screens out no square, so that the screening net learns of them all.
constexpr SearchLimits main_limits{.endgame_layouts = 200, .root = {.ranked = {4, 6}}, .least_chance = 0.015};
constexpr SearchLimits deep_limits{.endgame_layouts = 600,
                                   .endgame_work = 1'000'000,
                                   .root = {.ranked = {6, 7}},
                                   .least_chance = 0.02,
                                   .least_gain = 1.5e-4,
                                   .search_work = 400'000,
                                   .variance_factor = 4,
                                   .leaf = {{10, 5}, {3, 4}, 2e-4F},
                                   .leaf_endgame_layouts = 200};
constexpr SearchLimits side_limits{.endgame_layouts = 200, .root = {{10, 5}, {3, 2.5F}}, .least_chance = 0.02};
// The first guesses come up in game after game. Only one repeat in this many is searched again.
constexpr int repeats_a_search = 3;
constexpr int longest_line = 3;
// A game that was this unlikely to get so far yields samples of little weight.
constexpr double least_reach = 0.08;

// A won position counts for nothing, and one after a safe square for less than the one after the guess.
float line_share(Count layouts, int depth) {
  const float share = depth == 0 ? 1 : 0.6F;
  return has_several_layouts(layouts) ? share : 0;
}

double chance_to_try(const Candidate& candidate, const Evaluation& evaluation) {
  return candidate.win_chance > 0.96 * evaluation.best().win_chance ? 0.75 : 0.3;
}

}  // namespace

SelfPlay::SelfPlay(const Nets& nets, Samples& samples, bool deep)
    : nets_(nets),
      samples_(samples),
      deep_(deep),
      main_(nets, deep ? deep_limits : main_limits),
      side_(nets, side_limits) {}

void SelfPlay::play(std::uint64_t seed) {
  random_ = chance::Random(seed);
  reach_ = 1;
  const Setup setup = draw_setup(random_);
  Board board(deal(setup, random_.next()));
  board.apply({Action::open, {setup.start}});
  main_.begin(board);
  std::optional<Evaluation> evaluation = play_to_next_guess(board, {});
  while (evaluation && goes_on(*evaluation)) {
    evaluation = play_guess(board, *evaluation);
  }
}

std::optional<Evaluation> SelfPlay::play_to_next_guess(Board& board, IndexRange waiting) {
  std::vector<ValueFeatures> checkpoints;
  while (const auto checkpoint = main_.play_to_checkpoint(board)) {
    checkpoints.push_back(*checkpoint);
  }
  auto evaluation = board.is_over() ? std::nullopt : recall_or_evaluate(board);
  label_run(checkpoints, waiting, value_reached(board, evaluation));
  return evaluation;
}

std::optional<Evaluation> SelfPlay::recall_or_evaluate(const Board& board) {
  std::optional<Evaluation>& known = evaluations_[fingerprint(board.view())];
  if (!known || random_.below(repeats_a_search) == 0) {
    known = evaluate_and_learn();
  }
  return known;
}

std::optional<Evaluation> SelfPlay::evaluate_and_learn() {
  std::optional<Evaluation> evaluation = main_.evaluate(&random_);
  if (evaluation) {
    learn_from(*evaluation);
  }
  return evaluation;
}

void SelfPlay::learn_from(const Evaluation& evaluation) {
  learn_from_candidates(evaluation, samples_);
  if (deep_) {
    learn_from_search(evaluation, main_, weight(), random_, samples_);
  }
}

std::optional<float> SelfPlay::value_reached(const Board& board, const std::optional<Evaluation>& evaluation) {
  if (evaluation) {
    return values_[fingerprint(board.view())] = evaluation->value();
  }
  return board.is_over() ? std::optional(1.0F) : std::nullopt;
}

// The samples of the guess before the run take the value of its first checkpoint, or else the value reached at its end.
void SelfPlay::label_run(const std::vector<ValueFeatures>& checkpoints, IndexRange waiting,
                         std::optional<float> reached) {
  std::optional<float> later = reached;
  for (const ValueFeatures& checkpoint : std::views::reverse(checkpoints)) {
    later = label_checkpoint(checkpoint, later);
  }
  set_targets(waiting, checkpoints.empty() ? reached : nets_.win_chance(checkpoints.front()));
}

// TD(lambda) with lambda = 1/2: the target of the checkpoint before is the mean of this one's estimate and target.
float SelfPlay::label_checkpoint(const ValueFeatures& features, std::optional<float> later) {
  if (random_.below(2) == 0) {
    add_value_sample(features, 0.5F);
    set_targets({sample_count() - 1, sample_count()}, later);
  }
  const float own = nets_.win_chance(features);
  return (own + later.value_or(own)) / 2;
}

// Most solved endgames are left there: the search plays them, so the net needs only a rough idea of them.
bool SelfPlay::goes_on(const Evaluation& evaluation) {
  return reach_ > least_reach && (!evaluation.exact || random_.below(3) == 0);
}

std::optional<Evaluation> SelfPlay::play_guess(Board& board, const Evaluation& evaluation) {
  std::vector<Branch> branches = open_others(board, evaluation);
  Solver& solver = main_.solver();
  redraw_as_safe(evaluation.best().spot, board, solver.counter(), solver.frontier(), random_);
  const IndexRange waiting = open(board, evaluation.best().spot);
  reach_ *= 1 - evaluation.best().risk;
  std::optional<Evaluation> next = play_to_next_guess(board, waiting);
  for (Branch& branch : branches) {
    set_targets(branch.samples, value_of(branch.board));
  }
  return next;
}

std::vector<SelfPlay::Branch> SelfPlay::open_others(const Board& board, const Evaluation& evaluation) {
  std::vector<Branch> branches;
  for (const Candidate& candidate : std::span(evaluation.candidates).subspan(1)) {
    if (is_worth_trying(candidate, board, evaluation)) {
      Branch& branch = branches.emplace_back(Branch{board, {}});
      branch.samples = open(branch.board, candidate.spot);
    }
  }
  return branches;
}

bool SelfPlay::is_worth_trying(const Candidate& candidate, const Board& board, const Evaluation& evaluation) {
  return !board.layout().has_mine(candidate.spot) && !candidate.dead &&
         random_.unit() < chance_to_try(candidate, evaluation);
}

IndexRange SelfPlay::open(Board& board, Spot spot) {
  LayoutCounter& counter = main_.solver().counter();
  const Graph::Mark mark = counter.graph().mark();
  const int first = sample_count();
  sample_line(board.layout(), main_.solver().frontier(), spot, 0);
  counter.rewind(mark);
  board.open(std::span(&spot, 1));
  return {first, sample_count()};
}

// The position after the guess, then after a few safe squares, as the deeper search would open them.
void SelfPlay::sample_line(const Layout& layout, const Frontier& frontier, Spot spot, int depth) {
  if (what_if_.open(spot, main_.solver().counter(), frontier)) {
    const Count layouts = what_if_.count(layout.number(spot) + frontier.position.need(spot));
    const FeatureContext& context = what_if_.read_outcome();
    line_position_ = frontier.position;
    line_position_.decide_safe(spot);
    line_position_.show(spot, layout.number(spot));
    context.for_each_mine([this](Spot mine) { line_position_.decide_mine(mine); });
    add_value_sample(reader_.read(context), line_share(layouts, depth));
    continue_line(layout, reader_.best_safe_square(), depth);
  }
}

void SelfPlay::continue_line(const Layout& layout, std::optional<Spot> safe, int depth) {
  if (safe && follows_safe_square(depth)) {
    main_.solver().counter().partition(line_frontier_, line_position_);
    sample_line(layout, line_frontier_, *safe, depth + 1);
  }
}

bool SelfPlay::follows_safe_square(int depth) { return depth < longest_line && random_.below(3) != 0; }

std::optional<float> SelfPlay::value_of(Board& board) {
  side_.begin(board);
  if (const auto checkpoint = side_.play_to_checkpoint(board)) {
    return nets_.win_chance(*checkpoint);
  }
  return board.is_over() ? 1.0F : value_at_guess(board);
}

std::optional<float> SelfPlay::value_at_guess(const Board& board) {
  const auto known = values_.find(fingerprint(board.view()));
  return known != values_.end() ? known->second : value_reached(board, side_.evaluate(nullptr));
}

// A sample whose value could not be had counts for nothing.
void SelfPlay::set_targets(IndexRange samples, std::optional<float> value) {
  for (int index = samples.first; index < samples.last; ++index) {
    ValueSample& sample = samples_.value[index];
    sample.target = value.value_or(0);
    sample.weight = value ? sample.weight : 0;
  }
}

void SelfPlay::add_value_sample(const ValueFeatures& features, float share) {
  samples_.value.push_back({.features = features, .weight = share * weight()});
}

float SelfPlay::weight() const { return static_cast<float>(std::sqrt(reach_)); }

}  // namespace minesweeper::trainer
