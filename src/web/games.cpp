// `review` and `watch`, which give a game to the viewer, and the coach's report on many games.

#include <algorithm>
#include <cstdint>
#include <utility>

#include "bot/names.hpp"
#include "domain/levels.hpp"
#include "formats/files.hpp"
#include "report/bot_game.hpp"
#include "report/coach/coach_report.hpp"
#include "report/game_json.hpp"
#include "report/html/page_json.hpp"
#include "report/review/review_report.hpp"
#include "support/io/errors.hpp"
#include "support/io/printable.hpp"
#include "web/request.hpp"

namespace minesweeper::web {
namespace {

std::vector<Recording> games_in(const Request& request) {
  io::check_size(request.file());
  return read_recordings(request.file());
}

void check_fits_the_page(Size size, const io::Place& place) {
  if (const auto excess = too_large_for_a_page(size)) {
    throw io::InputError(place, "the page " + *excess);
  }
}

Json reviewed_game(const std::string& name, const Recording& game, Language language) {
  check_fits_the_page(game.layout.size(), {name});
  const Review review = review_game(game);
  Json answer;
  answer["game"] = page_data(annotate(name, review), language);
  answer["json"] = review_json(name, review, language);
  return answer;
}

Level level_in(const Request& request) {
  const auto count = [&request](const std::string& option, int least, int most, int usual) {
    return static_cast<int>(request.number(option, least, most).value_or(usual));
  };
  const Level standard = level_named(request.choice("level", StandardLevel::beginner_level));
  const Size size{count("rows", 1, longest_side, standard.size.rows),
                  count("columns", 1, longest_side, standard.size.columns)};
  check_fits_the_page(size, {request.file().name});
  return {size, count("mines", 0, size.area(), standard.mines)};
}

BotGame seeded_game(const Request& request) {
  const Level level = level_in(request);
  const FirstClick rule = request.choice("first-click", FirstClick::unprotected);
  const Square start = request.square("start").value_or(default_start(level.size, rule));
  return dealt_bot_game({level, rule, start}, request.number("seed", 0, UINT64_MAX).value_or(0),
                        request.choice("strength", Strength::strong));
}

bool is_by_chosen_player(const Recording& game, const Request& request) {
  return request.word("player").empty() || io::printable(game.player) == request.word("player");
}

/// A file from a folder is named by its path, and the folder stands for all of them.
void note_path(const std::string& name, std::vector<std::string>& paths) {
  const std::string path = name.substr(0, name.find('/'));
  if (path == name || std::ranges::count(paths, path) == 0) {
    paths.push_back(path);
  }
}

/// Adds it to the report, and gives its entry in the list of games.
Json study(const NamedGame& game, std::size_t index, Language language, Coach& coach) {
  coach.add(study_game(game));
  Json entry;
  entry["index"] = index;
  entry["line"] = review_line(game.name, review_game(game.recording), language);
  return entry;
}

}  // namespace

/// A file of several games is only counted, unless `index` picks one.
Json answer_review(const Request& request) {
  const std::vector<Recording> games = games_in(request);
  const std::optional<std::uint64_t> chosen = request.number("index", 0, games.size() - 1);
  const auto index = static_cast<std::size_t>(chosen.value_or(0));
  Json answer;
  if (chosen || games.size() == 1) {
    answer = reviewed_game(name_of_game(request.file().name, index, games.size()), games[index], request.language());
  }
  answer["count"] = games.size();
  return answer;
}

Json answer_watch(const Request& request) {
  const BotGame game = seeded_game(request);
  const Language language = request.language();
  JsonLog log(FloodRule::lifts_flags, language);
  std::string lines = log.heading(Board(game.layout), game.origin);
  std::vector<LoggedTurn> turns;
  const auto note = [&](const Board& board, LoggedTurn turn) {
    request.tell_progress(board.view().open_count(), board.size().area() - game.layout.mine_count());
    lines += log.move(board, turn);
    turns.push_back(std::move(turn));
  };
  const Board last = game.play(language, note);
  Json answer;
  answer["game"] = page_data(annotate(game.layout, game.origin, turns), language);
  answer["json"] = lines + log.end(last);
  return answer;
}

Json answer_new_report(const Request& request, StudiedGames& studied) {
  CoachOptions options;
  options.skips_repeats = !request.word("unique").empty();
  options.is_one_player = !request.word("player").empty();
  studied = StudiedGames();
  studied.coach = Coach(options);
  return Json::object();
}

Json answer_study(const Request& request, StudiedGames& studied) {
  const io::File& file = request.file();
  note_path(file.name, studied.paths);
  ++studied.files;
  const std::vector<Recording> games = games_in(request);
  ++studied.good_files;
  Json answer;
  answer["games"] = Json::array();
  for (std::size_t index = 0; index < games.size(); ++index) {
    if (is_by_chosen_player(games[index], request)) {
      const NamedGame game{name_of_game(file.name, index, games.size()), games[index], file.name};
      answer["games"].push_back(study(game, index, request.language(), studied.coach));
    }
  }
  return answer;
}

Json answer_report(const Request& request, const StudiedGames& studied) {
  CoachReport report = studied.coach.report();
  report.bad_files = studied.files - studied.good_files;
  CoachLook look;
  look.language = request.language();
  look.source.paths = studied.paths;
  if (const std::string player = request.word("player"); !player.empty()) {
    look.source.options = {"--player", player};
  }
  Json answer;
  answer["html"] = coach_page(report, look);
  answer["json"] = coach_json(report, look);
  answer["players"] = Json::array();
  for (const auto& [name, games] : report.players) {
    answer["players"].push_back(io::printable(name));
  }
  return answer;
}

}  // namespace minesweeper::web
