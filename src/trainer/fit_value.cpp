#include "trainer/fit_value.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <vector>

#include "trainer/value_learner.hpp"

namespace minesweeper::trainer {
namespace {

// Neighbouring lessons share a layout, so in a run of them much of its luck cancels out of their differences.
constexpr std::size_t run_length = 8;
constexpr int runs_a_step = 16;
constexpr int choices_a_step = 48;
// A searched value has less luck in it than a played one, and counts for more.
constexpr float weight_of_search = 3;
// An error that all the squares of a choice share changes no move, so the rest counts this many times more.
constexpr float weight_of_order = 30;
constexpr float greatest_slip = 0.02F;

// A stuck position's target is a searched value, with next to no luck in it.
float weight_of(const ValueLesson& lesson) { return lesson.weight * (1 + 1.5F * lesson.position.whole.safe.stuck); }

/// The net's answer to one lesson.
struct Answer {
  Answer(const ValueNet& net, const ValueLesson& asked) : lesson(&asked) {
    const float output = net.trunk.run(net.trunk_input(asked.position), activity);
    miss = std::min(1.6F, Nets::win_chance(output, asked.position.whole)) - asked.target;
  }

  const ValueLesson* lesson;
  ValueLearner::Activity activity;
  float miss;
};

/// Adds the answers, and returns their error in the square's chance to win.
float answer(const ValueNet& net, const SearchedSquare& square, std::vector<Answer>& answers) {
  float miss = 0;
  for (const ValueLesson& outcome : square.outcomes) {
    miss += outcome.weight * answers.emplace_back(net, outcome).miss;
  }
  return miss;
}

class Student {
 public:
  Student(ValueNet& net, const Lessons& lessons, chance::Random random)
      : net_(net), lessons_(lessons), random_(random), learner_(net) {}

  void step(float rate) {
    study_values();
    for (int done = 0; done < choices_a_step && !lessons_.choice.empty(); ++done) {
      study_choice(lessons_.choice[random_.below(static_cast<int>(lessons_.choice.size()))]);
    }
    learner_.step(rate, 0.01F);
  }

 private:
  void study_values() {
    for (int run = 0; run < runs_a_step; ++run) {
      const int first = random_.below(static_cast<int>(lessons_.value.size() - run_length));
      for (std::size_t next = 0; next < run_length; ++next) {
        const ValueLesson& lesson = lessons_.value[first + next];
        const Answer given(net_, lesson);
        learner_.blame(lesson.position, given.activity, weight_of(lesson) * given.miss);
      }
    }
  }

  void study_choice(const ChoiceLesson& lesson) {
    answers_.clear();
    misses_.clear();
    for (const SearchedSquare& square : lesson.squares) {
      misses_.push_back(answer(net_, square, answers_));
    }
    const float shared = std::accumulate(misses_.begin(), misses_.end(), 0.0F) / static_cast<float>(misses_.size());
    std::span<const Answer> rest = answers_;
    for (std::size_t index = 0; index < misses_.size(); ++index) {
      const std::size_t outcomes = lesson.squares[index].outcomes.size();
      blame_square(rest.first(outcomes), std::clamp(misses_[index] - shared, -greatest_slip, greatest_slip),
                   lesson.weight);
      rest = rest.subspan(outcomes);
    }
  }

  void blame_square(std::span<const Answer> answers, float slip, float weight) {
    for (const Answer& given : answers) {
      const float error = weight_of_search * weight * given.lesson->weight * (given.miss + weight_of_order * slip);
      learner_.blame(given.lesson->position, given.activity, error);
    }
  }

  const ValueNet& net_;
  const Lessons& lessons_;
  chance::Random random_;
  ValueLearner learner_;
  std::vector<Answer> answers_;
  std::vector<float> misses_;
};

}  // namespace

void fit_value(ValueNet& net, const Lessons& lessons, int passes, chance::Random random) {
  const auto student = std::make_unique<Student>(net, lessons, random);
  const std::size_t steps = lessons.value.size() / (run_length * runs_a_step) * passes;
  for (std::size_t step = 0; step < steps; ++step) {
    student->step(0.001F * rate_at(step, steps));
  }
}

double value_error(const ValueNet& net, const ValueLessons& lessons) {
  double squares = 0;
  double weights = 1e-9;
  for (const ValueLesson& lesson : lessons) {
    const double miss = Answer(net, lesson).miss;
    squares += weight_of(lesson) * miss * miss;
    weights += weight_of(lesson);
  }
  return std::sqrt(squares / weights);
}

double choice_regret(const ValueNet& net, std::span<const ChoiceLesson> lessons) {
  std::vector<Answer> answers;
  const auto estimate = [&](const SearchedSquare& square) {
    answers.clear();
    return square.win_chance + answer(net, square, answers);
  };
  double regret = 0;
  for (const ChoiceLesson& lesson : lessons) {
    regret += lesson.squares.front().win_chance - std::ranges::max_element(lesson.squares, {}, estimate)->win_chance;
  }
  return regret / std::max(1.0, static_cast<double>(lessons.size()));
}

}  // namespace minesweeper::trainer
