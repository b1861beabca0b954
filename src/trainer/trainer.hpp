#pragma once
// Makes the nets' weights by fitted value iteration, with the bot's own search as the source of better values.
// `schedule` cuts the games into iterations, and for each `Trainer::train` does this:
//
// 1. `keep_newest` drops the older samples.
// 2. `play` has `SelfPlay` make new ones. An `Actor` plays the safe squares and searches each guess with the nets as
//    they are. That gives value samples (a position, and its value a little later), and the `lessons` of each search:
//    the order of its candidates, and in deep play the searched value of each outcome of a close call, and how far
//    the values of its leaves moved.
// 3. `value_error`, `choice_regret` and `rank_regret` measure the nets on the new samples, which they have not seen.
// 4. `fit_value` and `fit_guides` run minibatches of back-propagation and `Adam` over the samples that are kept. In
//    the first iteration, which is played by nets of all zeros, `initialise` goes before them.
//
// `weights_text` then gives the file that the bot is built from.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bot/net/nets.hpp"
#include "support/chance/random.hpp"
#include "trainer/fit.hpp"
#include "trainer/samples.hpp"

namespace minesweeper::trainer {

/// Some games of self-play, then a fit to their samples and to the newest of the old ones.
struct Iteration {
  int games = 0;
  /// The share of the old samples that is kept, as far as memory allows.
  double kept = 0;
  Descent descent{};
  /// The share of the games whose guesses are searched deeply.
  double deep = 0;
};

/// The games of self-play behind the released weights.
inline constexpr int released_games = 700'000;

/// Shares out the games among the iterations.
std::vector<Iteration> schedule(int games);

/// How the nets did on an iteration's samples before they were fitted to them.
struct Metrics {
  std::size_t samples = 0;
  double value_error = 0;
  double choice_regret = 0;
  double rank_regret = 0;
};

/// Trains nets from nothing. The same seed and iterations give the same weights on any number of threads.
class Trainer {
 public:
  explicit Trainer(std::uint64_t seed) : random_(seed) {}

  Metrics train(const Iteration& iteration);
  /// Samples from new games with the nets as they are.
  Samples play(int games, double deep);

  Nets nets{};

 private:
  chance::Random random_;
  Samples samples_;
  bool initialised_ = false;
};

/// A line for each input of each net, in the order of the features: how much worse the net does on these samples, in
/// millionths, when that input is held at its mean. An input near 0 can be dropped.
std::string importance_table(const Nets& nets, const Samples& samples);

/// The text of src/bot/net/weights.inc: a comment with the command, then each float's bits as a C++ literal.
std::string weights_text(const Nets& nets, std::string_view command);

}  // namespace minesweeper::trainer
