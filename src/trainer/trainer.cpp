#include "trainer/trainer.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <memory>
#include <utility>

#include "trainer/self_play.hpp"

namespace minesweeper::trainer {
namespace {

// The games of a shard share a cache of values, so shards, not threads, divide the work.
constexpr int games_a_shard = 500;

template <class List>
void keep_newest(List& samples, double share, std::size_t most) {
  const auto kept = std::min(most, static_cast<std::size_t>(static_cast<double>(samples.size()) * share));
  samples.erase(samples.begin(), samples.end() - static_cast<std::ptrdiff_t>(kept));
}

// These bound the memory. Value samples are noisy and each is seen about three times, so few need be kept. A choice
// sample takes 20 kB, and is seen about twenty times.
void keep_newest(Samples& samples, double share) {
  keep_newest(samples.value, share, 200'000);
  keep_newest(samples.choice, share, 80'000);
  keep_newest(samples.screen, share, 10'000);
  keep_newest(samples.rank, share, 400'000);
  keep_newest(samples.regret, share, 300'000);
  keep_newest(samples.uncertainty, share, 200'000);
}

// Spreads the deep shards evenly, the first among them.
bool is_deep(int index, double share) { return std::ceil((index + 1) * share) > std::ceil(index * share); }

// One by one, so that the two lists never both hold them all.
template <class List>
void move_list(List& from, List& to) {
  for (; !from.empty(); from.pop_front()) {
    to.push_back(std::move(from.front()));
  }
}

void move_samples(Samples from, Samples& to) {
  move_list(from.value, to.value);
  move_list(from.choice, to.choice);
  move_list(from.screen, to.screen);
  move_list(from.rank, to.rank);
  move_list(from.regret, to.regret);
  move_list(from.uncertainty, to.uncertainty);
}

/// `part(nets)` gives the net or encoder whose inputs are left out.
template <class Part, class Loss>
std::string losses_without_each_input(std::string_view name, const Nets& nets, Part part, Loss loss) {
  const auto ablated = std::make_unique<Nets>(nets);
  const double with_all = loss(nets);
  auto& scale = part(*ablated).scale;
  std::string lines;
  for (std::size_t input = 0; input < scale.size(); ++input) {
    const float kept = std::exchange(scale[input], 0);
    lines += fmt::format("{} input {}: {:.1f}\n", name, input, 1e6 * (loss(*ablated) - with_all));
    scale[input] = kept;
  }
  return lines;
}

}  // namespace

// A value travels back only about one guess an iteration, so the first quarter are quick, and soon forget their
// samples.
std::vector<Iteration> schedule(int games) {
  constexpr int quick = 25;
  constexpr int deep = 75;
  const int each = games / (quick + deep);
  std::vector<Iteration> iterations(quick, {each, 0.2, {each}});
  for (int left = deep; left > 0; --left) {
    iterations.push_back({each, 1, {each * 3 / 4, static_cast<float>(left + 2) / deep}, 0.5});
  }
  iterations.back().games += games % (quick + deep);
  return iterations;
}

Samples Trainer::play(int games, double deep) {
  const std::uint64_t seed = random_.next();
  std::vector<Samples> shards((games + games_a_shard - 1) / games_a_shard);
  tbb::parallel_for(0, static_cast<int>(shards.size()), [&](int index) {
    const auto self_play = std::make_unique<SelfPlay>(nets, shards[index], is_deep(index, deep));
    for (int game = index * games_a_shard; game < std::min(games, (index + 1) * games_a_shard); ++game) {
      self_play->play(chance::derive_seed(seed, game));
    }
  });
  Samples all;
  for (Samples& samples : shards) {
    move_samples(std::move(samples), all);
  }
  return all;
}

Metrics Trainer::train(const Iteration& iteration) {
  keep_newest(samples_, iteration.kept);
  Samples fresh = play(iteration.games, iteration.deep);
  const Metrics metrics{fresh.value.size(), value_error(nets.value, fresh.value),
                        choice_regret(nets.value, fresh.choice), rank_regret(nets.rank, fresh.rank)};
  move_samples(std::move(fresh), samples_);
  if (!std::exchange(initialised_, true)) {
    initialise(nets, samples_, random_);
  }
  const chance::Random value_random(random_.next());
  const chance::Random guide_random(random_.next());
  tbb::parallel_invoke([&] { fit_value(nets.value, samples_, iteration.descent, value_random); },
                       [&] { fit_guides(nets, samples_, iteration.descent, guide_random); });
  return metrics;
}

std::string importance_table(const Nets& nets, const Samples& samples) {
  const auto square_error = [&](const Nets& tried) {
    const double error = value_error(tried.value, samples.value);
    return error * error;
  };
  const auto regret = [&](const Nets& tried) { return rank_regret(tried.rank, samples.rank); };
  const auto head = [](Nets& all) -> auto& { return all.value.head; };
  const auto safe_squares = [](Nets& all) -> auto& { return all.value.safe_squares; };
  const auto guesses = [](Nets& all) -> auto& { return all.value.guesses; };
  const auto rank = [](Nets& all) -> auto& { return all.rank; };
  return losses_without_each_input("value", nets, head, square_error) +
         losses_without_each_input("safe square", nets, safe_squares, square_error) +
         losses_without_each_input("guess", nets, guesses, square_error) +
         losses_without_each_input("rank", nets, rank, regret);
}

std::string weights_text(const Nets& nets, std::string_view command) {
  constexpr std::size_t words_a_line = 10;
  const auto words = std::bit_cast<std::array<std::uint32_t, sizeof(Nets) / sizeof(float)>>(nets);
  std::string text = fmt::format("// The bits of each float of `Nets`. Made by: {}", command);
  for (std::size_t index = 0; index < words.size(); ++index) {
    text += fmt::format("{}{:#010x},", index % words_a_line == 0 ? "\n" : " ", words[index]);
  }
  return text + "\n";
}

}  // namespace minesweeper::trainer
