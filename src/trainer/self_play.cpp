#include "trainer/self_play.hpp"

#include <algorithm>
#include <cmath>

#include "bot/opening_book.hpp"
#include "solver/redraw.hpp"
#include "trainer/curriculum.hpp"

namespace minesweeper::trainer {
namespace {

constexpr Tactics main_tactics{.endgame_layouts = 200, .candidates = 4, .margin = 4};
constexpr Tactics deep_tactics{.endgame_layouts = 600,
                               .endgame_work = 1'000'000,
                               .candidates = 6,
                               .margin = 5,
                               .least_gain = 2e-4,
                               .search_work = 500'000,
                               .caution = 4,
                               .inner_candidates = 3,
                               .inner_margin = 2,
                               .inner_endgame_layouts = 200};
constexpr Tactics side_tactics{.endgame_layouts = 200, .candidates = 3, .margin = 1.5F};
constexpr int longest_line = 3;
// A game that was this unlikely to get so far has little left to teach.
constexpr double least_alive = 0.08;

}  // namespace

SelfPlay::SelfPlay(const Nets& nets, Lessons& lessons, bool deep)
    : nets_(nets),
      lessons_(lessons),
      deep_(deep),
      main_teacher_(nets, deep ? deep_tactics : main_tactics),
      side_teacher_(nets, side_tactics) {}

void SelfPlay::play(std::uint64_t seed) {
  random_ = chance::Random(seed);
  alive_ = 1;
  const Setup setup = draw_setup(random_);
  Board board(deal(setup, random_.next()));
  board.apply({Action::open, {setup.start}});
  main_runner_.begin(board);
  std::optional<Appraisal> appraisal = play_to_next_guess(board, {});
  while (appraisal && goes_on(*appraisal)) {
    appraisal = play_guess(board, *appraisal);
  }
}

std::optional<Appraisal> SelfPlay::play_to_next_guess(Board& board, Stretch waiting) {
  std::vector<Description> pauses;
  while (const auto position = main_runner_.run(board)) {
    pauses.push_back(*position);
  }
  auto appraisal = board.is_over() ? std::nullopt : main_teacher_.appraise(main_runner_.solver(), &random_);
  teach_flow(pauses, waiting, value_reached(board, appraisal));
  return appraisal;
}

std::optional<float> SelfPlay::value_reached(const Board& board, const std::optional<Appraisal>& appraisal) {
  if (appraisal) {
    return values_[fingerprint(board.view())] = appraisal->value();
  }
  return board.is_over() ? std::optional(1.0F) : std::nullopt;
}

// Each pause is taught the mean of the next one's value by the net and what that one was taught.
void SelfPlay::teach_flow(const std::vector<Description>& pauses, Stretch waiting, std::optional<float> reached) {
  std::optional<float> later = reached;
  std::for_each(pauses.rbegin(), pauses.rend(), [&](const Description& position) {
    if (random_.below(2) == 0) {
      add_lesson(position, 0.5F);
      teach({lesson_count() - 1, lesson_count()}, later);
    }
    const float own = nets_.win_chance(position);
    later = (own + later.value_or(own)) / 2;
  });
  teach(waiting, pauses.empty() ? reached : nets_.win_chance(pauses.front()));
}

// Most solved endgames are left there: the search plays them, so the net needs only a rough idea of them.
bool SelfPlay::goes_on(const Appraisal& appraisal) {
  return alive_ > least_alive && (!appraisal.exact || random_.below(3) == 0);
}

std::optional<Appraisal> SelfPlay::play_guess(Board& board, const Appraisal& appraisal) {
  teach_ranking(appraisal);
  teach_choice(appraisal);
  std::vector<Branch> branches = open_others(board, appraisal);
  Solver& solver = main_runner_.solver();
  spare(appraisal.best().spot, board, solver.census(), solver.frontier(), random_);
  const Stretch waiting = open(board, appraisal.best().spot);
  alive_ *= 1 - appraisal.best().risk;
  std::optional<Appraisal> next = play_to_next_guess(board, waiting);
  for (Branch& branch : branches) {
    teach(branch.lessons, value_of(branch.board));
  }
  return next;
}

void SelfPlay::teach_ranking(const Appraisal& appraisal) {
  constexpr float cost_of_telling_nothing = 0.03F;
  if (appraisal.candidates.size() < 2) {
    return;
  }
  RankLesson& lesson = lessons_.rank.emplace_back();
  lesson.reserve(appraisal.candidates.size());
  for (const Candidate& candidate : appraisal.candidates) {
    const auto worth = static_cast<float>(candidate.win_chance / appraisal.best().win_chance);
    lesson.push_back({candidate.features, worth * (1 - cost_of_telling_nothing * indicator(candidate.dead))});
  }
}

void SelfPlay::teach_choice(const Appraisal& appraisal) {
  if (deep_ && appraisal.is_close_call()) {
    lessons_.choice.push_back({outcome_reader_.searched_squares(appraisal, main_runner_.solver()), weight()});
  }
}

std::vector<SelfPlay::Branch> SelfPlay::open_others(const Board& board, const Appraisal& appraisal) {
  std::vector<Branch> branches;
  std::for_each(appraisal.candidates.begin() + 1, appraisal.candidates.end(), [&](const Candidate& candidate) {
    if (!board.layout().has_mine(candidate.spot) && is_worth_trying(candidate, appraisal)) {
      Branch& branch = branches.emplace_back(Branch{board, {}});
      branch.lessons = open(branch.board, candidate.spot);
    }
  });
  return branches;
}

bool SelfPlay::is_worth_trying(const Candidate& candidate, const Appraisal& appraisal) {
  const bool is_close = candidate.win_chance > 0.96 * appraisal.best().win_chance;
  return !candidate.dead && random_.unit() < (is_close ? 0.75 : 0.3);
}

Stretch SelfPlay::open(Board& board, Spot spot) {
  Census& census = main_runner_.solver().census();
  const Graph::Mark mark = census.graph().mark();
  const int first = lesson_count();
  describe_line(board.layout(), main_runner_.solver().frontier(), spot, 0);
  census.rewind(mark);
  board.open(std::span(&spot, 1));
  return {first, lesson_count()};
}

// The position after the guess, then after a few safe squares, as the deeper search would open them.
void SelfPlay::describe_line(const Layout& layout, const Frontier& frontier, Spot spot, int depth) {
  if (what_if_.open(spot, main_runner_.solver().census(), frontier)) {
    const Count layouts = what_if_.count(layout.number(spot) + frontier.position.need(spot));
    const Survey& survey = what_if_.survey();
    line_position_ = frontier.position;
    line_position_.decide_safe(spot);
    line_position_.show(spot, layout.number(spot));
    survey.for_each_mine([this](Spot mine) { line_position_.decide_mine(mine); });
    add_lesson(reader_.read(survey), indicator(is_in_doubt(layouts)) * (depth == 0 ? 1 : 0.6F));
    continue_line(layout, reader_.best_safe_square(), depth);
  }
}

void SelfPlay::continue_line(const Layout& layout, std::optional<Spot> safe, int depth) {
  if (safe && follows_safe_square(depth)) {
    main_runner_.solver().census().chart(line_frontier_, line_position_);
    describe_line(layout, line_frontier_, *safe, depth + 1);
  }
}

bool SelfPlay::follows_safe_square(int depth) { return depth < longest_line && random_.below(3) != 0; }

std::optional<float> SelfPlay::value_of(Board& board) {
  side_runner_.begin(board);
  if (const auto position = side_runner_.run(board)) {
    return nets_.win_chance(*position);
  }
  return board.is_over() ? 1.0F : value_at_guess(board);
}

std::optional<float> SelfPlay::value_at_guess(const Board& board) {
  const auto known = values_.find(fingerprint(board.view()));
  return known != values_.end() ? known->second
                                : value_reached(board, side_teacher_.appraise(side_runner_.solver(), nullptr));
}

// A lesson whose value could not be had counts for nothing.
void SelfPlay::teach(Stretch lessons, std::optional<float> value) {
  for (int index = lessons.first; index < lessons.last; ++index) {
    ValueLesson& lesson = lessons_.value[index];
    lesson.target = value.value_or(0);
    lesson.weight *= indicator(value.has_value());
  }
}

void SelfPlay::add_lesson(const Description& position, float share) {
  lessons_.value.push_back({.position = position, .weight = share * weight()});
}

float SelfPlay::weight() const { return static_cast<float>(std::sqrt(alive_)); }

}  // namespace minesweeper::trainer
