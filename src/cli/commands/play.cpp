#include <string>

#include "cli/game_screen.hpp"
#include "cli/input_file.hpp"
#include "cli/options.hpp"
#include "formats/files.hpp"
#include "generator/generator.hpp"
#include "play/app.hpp"
#include "play/platform.hpp"
#include "play/words/phrases.hpp"

namespace minesweeper::cli {
namespace {

class PlayCommand {
 public:
  explicit PlayCommand(CLI::App& command) : command_(command), setup_(command, FirstClick::opening), screen_(command) {
    command.add_option("--seed", seed_, "Fixes the first board, together with the first click: 0 to 2^64-1")
        ->option_text("N")
        ->transform(number());
    as_input(command.add_option("--board", board_, "Play this layout, in any layout format, in place of a random one"));
    command.add_flag("--no-guess", no_guess_, "Boards that logic alone can clear from the first click");
    command.add_flag("--daily", daily_, "Today's board, the same for everyone");
    add_examples(command, {{"minesweeper play", "Play at your last level. Press ? for the keys."},
                           {"minesweeper play --level expert --no-guess", "Play a hard board that never needs luck."},
                           {"minesweeper play --daily", "Play the board that everyone has today."}});
  }

  [[nodiscard]] Exit run(const Console& console) const {
    refuse_clashes();
    play::LaunchOptions launch = board_ ? launch_with_file(read_input(*board_, console)) : launch_with_deal();
    launch.language = screen_.language();
    if (!has_terminal(console)) {
      throw Failure(Exit::bad_input,
                    "play needs a terminal for its input and output; --bot and script work without one");
    }
    return run_game(launch, console);
  }

 private:
  [[nodiscard]] Exit run_game(const play::LaunchOptions& launch, const Console& console) const {
    play::SystemPlatform platform;
    play::App app(platform, launch);
    const Exit exit = screen_.run(app, console);
    const Text tip = app.shows_a_loss() ? play::say::coach_exists() : Text{};
    return take_leave(tip, app.desk().language(), exit, platform, console);
  }

  void refuse_clashes() const {
    setup_.refuse_dealing_beside("--board");
    refuse_together(command_, "--board", {"--no-guess"}, "a layout from a file is played as it is");
    refuse_together(command_, "--daily",
                    {"--level", "--rows", "--columns", "--mines", "--first-click", "--start", "--seed", "--board"},
                    "the day's board is the same for everyone");
  }

  [[nodiscard]] play::LaunchOptions launch_with_file(const io::File& file) const {
    const Field field = read_field(file);
    return {.start = setup_.start() ? setup_.start() : field.start, .layout = field.layout};
  }

  [[nodiscard]] play::LaunchOptions launch_with_deal() const {
    if (no_guess_) {
      check_no_guess_is_possible();
    }
    return {.level = level(),
            .first_click = setup_.first_click(),
            .no_guess = no_guess_,
            .seed = seed_,
            .start = setup_.start(),
            .daily = daily_};
  }

  void check_no_guess_is_possible() const {
    const Setup setup = setup_.setup();
    if (setup.first_click != FirstClick::opening) {
      throw UsageError("--no-guess boards start with an opening: leave out --first-click");
    }
    check_feasible({.setup = setup, .no_guess = true});
  }

  /// Nothing leaves the level to the settings.
  [[nodiscard]] std::optional<Level> level() const {
    // The default rule gives way to a crowded board, but one that is asked for must be met.
    if (gives_any(command_, {"--first-click", "--start"})) {
      return setup_.setup(FirstClick::unprotected).level;
    }
    return gives_any(command_, {"--level", "--rows", "--columns", "--mines"}) ? std::optional(setup_.level())
                                                                              : std::nullopt;
  }

  const CLI::App& command_;
  SetupOptions setup_;
  ScreenOptions screen_;
  std::optional<std::uint64_t> seed_;
  std::optional<std::string> board_;
  bool no_guess_ = false;
  bool daily_ = false;
};

}  // namespace

void add_play(program::Shell& shell) {
  shell.add_command<PlayCommand>("play", "Play in the terminal, with hints that teach");
  if (has_terminal(shell.console())) {
    shell.set_default("play");
  }
}

}  // namespace minesweeper::cli
