#include "minesweeper/bot/bot.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "bot/reasoner.hpp"
#include "minesweeper/domain/rule_error.hpp"

namespace minesweeper {
namespace {

/// A flagged square cannot be opened, so flags in the way are lifted by a move of their own.
Decision lifting_flags_first(Decision decision, const View& view) {
  std::vector<Square> flagged;
  std::ranges::copy_if(decision.move.squares, std::back_inserter(flagged),
                       [&](Square square) { return view.is_flagged(square); });
  if (decision.move.action == Action::open && !flagged.empty()) {
    decision.move = {Action::unflag, flagged};
  }
  return decision;
}

}  // namespace

class Bot::Mind {
 public:
  explicit Mind(BotOptions options) : options_(options) {}

  Decision next(const View& view) { return view.open_count() == 0 ? first_move(view) : later_move(view); }

 private:
  [[nodiscard]] Decision first_move(const View& view) const {
    Decision decision;
    decision.move = {Action::open, {options_.start}};
    decision.mines_left = view.mine_count();
    return decision;
  }

  Decision later_move(const View& view) {
    if (view.is_cleared()) {
      throw RuleError("no safe square is left to open");
    }
    if (!reasoner_) {
      reasoner_.emplace(view, options_);
    }
    return reasoner_->next(view);
  }

  BotOptions options_;
  std::optional<Reasoner> reasoner_;
};

Bot::Bot(BotOptions options) : mind_(std::make_unique<Mind>(options)) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Decision Bot::next(const View& view) { return lifting_flags_first(mind_->next(view), view); }

}  // namespace minesweeper
