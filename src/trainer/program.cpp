#include "trainer/program.hpp"

#include <fmt/format.h>

#include <memory>

#include "support/io/output.hpp"
#include "support/program/shell.hpp"
#include "trainer/trainer.hpp"

namespace minesweeper::trainer {
namespace {

class TrainCommand {
 public:
  explicit TrainCommand(CLI::App& command) {
    command.add_option("FILE", path_, "Where to write the weights")->required();
    command.add_option("--seed", seed_, "The same seed gives the same weights (default 1)")
        ->option_text("N")
        ->transform(program::number());
    command.add_option("--games", games_, "The games of self-play, over all iterations")
        ->option_text("N")
        ->transform(program::number(100, std::uint64_t{10} * released_games));
    command.add_option("--importance", importance_games_, "Afterwards, weigh each input on N more games")
        ->option_text("N")
        ->transform(program::number(1, released_games));
    program::add_examples(command, {{"trainer src/bot/net/weights.inc", "Make the released weights again."}});
  }

  [[nodiscard]] program::Exit run(const program::Console& console) const {
    io::AtomicFile file(path_);
    const auto trainer = std::make_unique<Trainer>(seed_);
    for (const Iteration& iteration : schedule(games_)) {
      const Metrics metrics = trainer->train(iteration);
      console.err << fmt::format("{} games, {} samples: value error {:.4f}, choice regret {:.5f}, rank regret {:.5f}\n",
                                 iteration.games, metrics.samples, metrics.value_error, metrics.choice_regret,
                                 metrics.rank_regret);
    }
    file.write(weights_text(trainer->nets, fmt::format("trainer --seed {} --games {} FILE", seed_, games_)));
    file.commit();
    if (importance_games_) {
      console.out << importance_table(trainer->nets, trainer->play(*importance_games_, 0));
    }
    return program::Exit::done;
  }

 private:
  std::string path_;
  std::uint64_t seed_ = 1;
  int games_ = released_games;
  std::optional<int> importance_games_;
};

}  // namespace

program::Program definition() {
  return {"trainer", "Train the bot's nets by self-play, from nothing",
          [](program::Shell& shell) { shell.set_command<TrainCommand>(); }};
}

}  // namespace minesweeper::trainer
