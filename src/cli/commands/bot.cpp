#include "cli/input_file.hpp"
#include "cli/narrator.hpp"
#include "formats/files.hpp"
#include "report/bot_game.hpp"
#include "report/html/page.hpp"
#include "support/io/output.hpp"
#include "support/io/printable.hpp"

namespace minesweeper::cli {
namespace {

/// The page gets a game of its own, which is the same game, so that it is whole even if the log's reader leaves early.
void write_bot_page(const std::string& path, const BotGame& game, Language language) {
  io::AtomicFile file(path);
  std::vector<LoggedTurn> turns;
  game.play(language, [&](const Board& /*board*/, LoggedTurn turn) { turns.push_back(std::move(turn)); });
  file.write(page_of(annotate(game.layout, game.origin, turns), language));
  file.commit();
}

class BotGameOptions {
 public:
  explicit BotGameOptions(CLI::App& command) : setup_(command, FirstClick::unprotected) {
    add_seed(command, seed_);
    as_input(command.add_option("--board", board_,
                                "Play this layout as it is, in place of a random one: any board or replay"));
    add_strength(command, strength_);
    command.add_flag("--no-flags", no_flags_, "Place no flags; proofs rest on the mines proved so far");
  }

  [[nodiscard]] BotGame game(const Console& console) const {
    return board_ ? game_on_file(*board_, console) : dealt_bot_game(setup_.setup(), seed_, strength_, !no_flags_);
  }

 private:
  [[nodiscard]] BotGame game_on_file(const std::string& path, const Console& console) const {
    setup_.refuse_dealing_beside("--board");
    const io::File file = read_input(path, console);
    const Field field = read_field(file);
    const Square start = setup_.start().value_or(field.start.value_or(Square{}));
    static_cast<void>(field.layout.grid().checked_spot(start));
    return {field.layout, {strength_, start, !no_flags_}, {.file = io::printable(file.name), .strength = strength_}};
  }

  SetupOptions setup_;
  std::uint64_t seed_ = 0;
  std::optional<std::string> board_;
  Strength strength_{};
  bool no_flags_ = false;
};

class BotCommand {
 public:
  explicit BotCommand(CLI::App& command) : game_(command), log_(command), page_(command) {
    add_examples(
        command,
        {{"minesweeper --bot --seed 42", "A first game, with the reason for every move."},
         {"minesweeper --bot --level expert --first-click safe --delay 200", "An Expert game, animated."},
         {"minesweeper --bot --level expert --first-click opening --show highlights",
          "Only its harder proofs and its guesses."},
         {"minesweeper --bot --board mine.mbf --show guesses", "Your own board, drawn only where the bot guesses."},
         {"minesweeper --bot --seed 42 --html game.html", "The game as a web page too."}});
  }

  [[nodiscard]] Exit run(const Console& console) const {
    const BotGame game = game_.game(console);
    Narrator narrator(log_, game.layout.size(), FloodRule::lifts_flags, console);
    if (const auto path = page_.path(game.layout.size())) {
      write_bot_page(*path, game, log_.language());
    }
    narrator.start(Board(game.layout), game.origin);
    narrator.end(
        game.play(log_.language(), [&](const Board& board, const LoggedTurn& turn) { narrator.tell(board, turn); }));
    return Exit::done;
  }

 private:
  BotGameOptions game_;
  NarratorOptions log_;
  PageOption page_;
};

}  // namespace

void add_bot(program::Shell& shell) {
  shell.add_command<BotCommand>("--bot", "Watch the bot play a game and prove its moves").alias("bot");
}

}  // namespace minesweeper::cli
