#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>
#include <limits>

namespace minesweeper::proof {

/// Limits on work, in units of about one state of a walk.
struct Budget {
  std::int64_t each_question = 4'000'000;
  std::int64_t in_all = std::numeric_limits<std::int64_t>::max();
};

/// Abandons a question. Only Effort::attempt catches it.
class OverBudget : public std::exception {};

/// Counts work against a budget. It reads no clock, so the same question always gets the same answer.
class Effort {
 public:
  explicit Effort(Budget budget) : budget_(budget) {}

  /// What the question returns, or an empty answer if it passes the budget.
  template <class Question>
  auto attempt(Question question) -> decltype(question()) {
    limit_ = std::min(spent_ + budget_.each_question, budget_.in_all);
    try {
      return question();
    } catch (const OverBudget&) {
      return {};
    }
  }

  void spend(std::size_t work) {
    spent_ += static_cast<std::int64_t>(work);
    if (spent_ > limit_) {
      throw OverBudget();
    }
  }

 private:
  Budget budget_;
  std::int64_t spent_ = 0;
  std::int64_t limit_ = 0;
};

}  // namespace minesweeper::proof
