#include "trainer/importance.hpp"

#include <fmt/format.h>

#include <memory>
#include <string_view>
#include <utility>

#include "trainer/fit_rank.hpp"
#include "trainer/fit_value.hpp"

namespace minesweeper::trainer {
namespace {

/// `part(nets)` gives the net or pool whose inputs are weighed.
template <class Part, class Loss>
std::string losses_without_each_input(std::string_view name, const Nets& nets, Part part, Loss loss) {
  const auto blinded = std::make_unique<Nets>(nets);
  const double with_all = loss(nets);
  auto& scale = part(*blinded).scale;
  std::string lines;
  for (std::size_t input = 0; input < scale.size(); ++input) {
    const float kept = std::exchange(scale[input], 0);
    lines += fmt::format("{} input {}: {:.1f}\n", name, input, 1e6 * (loss(*blinded) - with_all));
    scale[input] = kept;
  }
  return lines;
}

}  // namespace

std::string importance_table(const Nets& nets, const Lessons& lessons) {
  const auto square_error = [&](const Nets& tried) {
    const double error = value_error(tried.value, lessons.value);
    return error * error;
  };
  const auto regret = [&](const Nets& tried) { return rank_regret(tried.rank, lessons.rank); };
  const auto trunk = [](Nets& all) -> auto& { return all.value.trunk; };
  const auto safe_squares = [](Nets& all) -> auto& { return all.value.safe_squares; };
  const auto guesses = [](Nets& all) -> auto& { return all.value.guesses; };
  const auto rank = [](Nets& all) -> auto& { return all.rank; };
  return losses_without_each_input("value", nets, trunk, square_error) +
         losses_without_each_input("safe square", nets, safe_squares, square_error) +
         losses_without_each_input("guess", nets, guesses, square_error) +
         losses_without_each_input("rank", nets, rank, regret);
}

}  // namespace minesweeper::trainer
