#include "arena/sprt.hpp"

#include <algorithm>
#include <cmath>

#include "arena/sample.hpp"

namespace minesweeper::arena {
namespace {

double log_chance(std::uint64_t times, double chance) {
  return times == 0 ? 0 : static_cast<double>(times) * std::log(chance);
}

// The chance that only the second player wins a game, as best fits the results given the first's lead.
// Setting the likelihood's derivative to zero leaves a quadratic, of which this is the larger root.
double fitted_upset(const Pairing& pairing, double lead) {
  const double first = ratio(pairing.first_only, pairing.games);
  const double second = ratio(pairing.second_only, pairing.games);
  const double linear = (2 - first + second) * lead - first - second;
  return (std::sqrt(std::max(0.0, linear * linear + 8 * second * lead * (1 - lead))) - linear) / 4;
}

double log_likelihood(const Pairing& pairing, double lead) {
  const double upset = fitted_upset(pairing, lead);
  const std::uint64_t alike = pairing.games - pairing.first_only - pairing.second_only;
  return log_chance(pairing.first_only, upset + lead) + log_chance(pairing.second_only, upset) +
         log_chance(alike, 1 - 2 * upset - lead);
}

}  // namespace

double Sprt::evidence(const Pairing& pairing) const {
  return log_likelihood(pairing, high) - log_likelihood(pairing, low);
}

double Sprt::bound() { return std::log((1 - error_rate) / error_rate); }

Decision Sprt::decide(const Pairing& pairing) const {
  const double weight = evidence(pairing);
  if (weight >= bound()) {
    return Decision::high;
  }
  return weight <= -bound() ? Decision::low : Decision::undecided;
}

}  // namespace minesweeper::arena
