#include "cli/game_options.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "play/platform.hpp"
#include "support/io/printable.hpp"
#include "support/program/interrupt.hpp"
#include "support/text/strings.hpp"

namespace minesweeper::cli {
namespace {

/// Who the games are by, for the message if --player names none of them.
class PlayersSeen {
 public:
  void add_chosen() { has_chosen_ = true; }
  void add_other(const std::string& player) { others_.insert(io::quote(player)); }

  void check(const std::string& wanted) const {
    if (!has_chosen_ && !others_.empty()) {
      throw UsageError("no game is by " + io::quote(wanted) + "; the players are " + listed_others());
    }
  }

 private:
  [[nodiscard]] std::string listed_others() const {
    constexpr std::size_t most_listed = 20;
    program::Words names(others_.begin(), others_.end());
    names.resize(std::min(names.size(), most_listed));
    return text::listed(names, ", ") + (names.size() < others_.size() ? " and more" : "");
  }

  bool has_chosen_ = false;
  std::set<std::string> others_;
};

/// Both are printable, so that a name that is not UTF-8 can be given as the report shows it.
bool is_named(const std::string& player, std::string_view wanted) {
  return wanted.ends_with('*') ? player.starts_with(wanted.substr(0, wanted.size() - 1)) : player == wanted;
}

std::string name_among_readable(Format format) {
  const auto formats = readable_formats();
  return std::ranges::find(formats, format, &std::pair<std::string, Format>::second)->first;
}

}  // namespace

Warn warnings_to(const Console& console) {
  return [&console](const std::string& flaw) { console.complain("warning: " + flaw); };
}

GameFileOptions::GameFileOptions(CLI::App& command, bool is_required) : command_(command) {
  constexpr auto games =
      "An AVF, EVF, MVF, RMV or RAWVF replay, a command file or a --json log; a folder of them; or - for standard "
      "input";
  constexpr auto formats =
      "The format of every FILE, where content leaves a doubt: avf, evf, evfs, mvf, rmv, rawvf, script or log";
  const std::string fallback = is_required ? "" : ". Default: the games that play has kept";
  as_input(command.add_option("FILE", paths_, games + fallback))->required(is_required)->take_all();
  command.add_option("--from", from_, formats)->option_text("FORMAT")->transform(choice(readable_formats()));
  command.add_option("--threads", threads_, "Files read at once; it changes no result. Default: every core")
      ->option_text("N")
      ->transform(number(1, 1024));
}

GameSource GameFileOptions::source(const Console& console) const {
  const Warn warn = warnings_to(console);
  std::vector<std::string> files = game_files(paths_, from_.has_value(), warn);
  for (const std::string& file : files) {
    protect(file);
  }
  return files_of_games(std::move(files), from_);
}

void GameFileOptions::protect(const std::string& file) const { program::protect_file(file, "FILE", command_); }

StudyOptions::StudyOptions(CLI::App& command) : files_(command, /*is_required=*/false) {
  command.add_option("--player", player_, "Only this player's games. With * at its end, every name that starts so")
      ->option_text("NAME");
}

GameSource StudyOptions::source(Language language, const Console& console) const {
  if (!files_.paths().empty()) {
    return files_.source(console);
  }
  if (!for_drill().options.empty()) {
    throw UsageError("--player and --from need a FILE: the games that play has kept are all yours");
  }
  files_.protect(play::SystemPlatform().path_of(play::StoredFile::database));
  return kept_games(language, warnings_to(console));
}

WalkOutcome StudyOptions::study(const GameSource& source, const std::function<void(const GameStudy&)>& take,
                                const Console& console) const {
  PlayersSeen players;
  const auto work = [&](const NamedGame& game) -> TakeResult {
    if (!is_chosen(game.recording.player)) {
      return [&players, player = game.recording.player] { players.add_other(player); };
    }
    return [&players, &take, study = study_game(game)] {
      players.add_chosen();
      take(study);
    };
  };
  const program::DeferredInterrupt interrupt;
  const WalkOptions options{files_.threads(), /*shows_progress=*/true, program::DeferredInterrupt::happened};
  const WalkOutcome outcome = walk_games(source, work, options, console);
  if (!outcome.is_partial) {
    players.check(player_.value_or(""));
  }
  return outcome;
}

DrillSource StudyOptions::for_drill() const {
  DrillSource source{files_.paths()};
  if (player_) {
    source.options = {"--player", *player_};
  }
  if (const auto from = files_.from()) {
    source.options.insert(source.options.end(), {"--from", name_among_readable(*from)});
  }
  return source;
}

bool StudyOptions::is_chosen(const std::string& player) const {
  return !player_ || is_named(io::printable(player), io::printable(*player_));
}

}  // namespace minesweeper::cli
