#include "trainer/importance.hpp"

#include <fmt/format.h>

#include <string_view>

#include "trainer/fit.hpp"

namespace minesweeper::trainer {
namespace {

template <class Pupil, class Loss>
std::string losses_without_each_input(std::string_view name, const Pupil& net, Loss loss) {
  const double with_all = loss(net);
  std::string lines;
  for (std::size_t input = 0; input < net.scale.size(); ++input) {
    Pupil blinded = net;
    blinded.scale[input] = 0;
    lines += fmt::format("{} input {}: {:.1f}\n", name, input, 1e6 * (loss(blinded) - with_all));
  }
  return lines;
}

}  // namespace

std::string importance_table(const Nets& nets, const Lessons& lessons) {
  const auto square_error = [&](const ValueNet& net) {
    const double error = value_error(net, lessons.value);
    return error * error;
  };
  const auto regret = [&](const RankNet& net) { return rank_regret(net, lessons.rank); };
  return losses_without_each_input("value", nets.value, square_error) +
         losses_without_each_input("rank", nets.rank, regret);
}

}  // namespace minesweeper::trainer
