#include "play/storage/documents.hpp"

#include <algorithm>
#include <iterator>

#include "domain/names.hpp"
#include "play/model/game.hpp"
#include "support/io/lines.hpp"
#include "support/json/json.hpp"

namespace minesweeper::play {
namespace {

using json::Json;
using json::Reader;

constexpr int document_version = 1;

Millis read_time(const Reader& time) { return Millis(time.number(0, longest_time.count())); }

template <typename Item>
std::vector<Item> read_list(const Reader& list, Item (*read_item)(const Reader&)) {
  std::vector<Item> items;
  std::ranges::transform(list.items(), std::back_inserter(items), read_item);
  return items;
}

template <typename Item, typename Writer>
Json list_json(const std::vector<Item>& items, Writer item_json) {
  Json list = Json::array();
  std::ranges::transform(items, std::back_inserter(list), item_json);
  return list;
}

Json level_json(const Level& level) {
  return {{"rows", level.size.rows}, {"columns", level.size.columns}, {"mines", level.mines}};
}

Level read_level(const Reader& stored) {
  const Level level{{stored["rows"].integer(), stored["columns"].integer()}, stored["mines"].integer()};
  check({level, FirstClick::unprotected, {}});
  return level;
}

Json rules_json(const Rules& rules) {
  return {{"level", level_json(rules.level)},
          {"first_click", text::name_of(rules.first_click)},
          {"no_guess", rules.no_guess},
          {"flags_win", rules.flags_win}};
}

Rules read_rules(const Reader& rules) {
  return {read_level(rules["level"]), rules["first_click"].name<FirstClick>(), rules["no_guess"].flag(),
          rules["flags_win"].flag()};
}

Json best_time_json(const BestTime& best) {
  Json stored;
  stored["rules"] = rules_json(best.rules);
  stored["time_ms"] = best.time.count();
  stored["seed"] = std::to_string(best.seed);
  stored["date"] = best.date;
  return stored;
}

BestTime read_best_time(const Reader& best) {
  return {read_rules(best["rules"]), read_time(best["time_ms"]), best["seed"].quoted_number(), best["date"].text()};
}

/// From the first two items of a list.
Square read_square(const Reader& list) {
  const std::vector<Reader> items = list.items();
  return {items.at(0).integer(), items.at(1).integer()};
}

Step read_step(const Reader& list) {
  const std::vector<Reader> items = list.items();
  return {items.at(2).name<Action>(), read_square(list), read_time(items.at(3))};
}

Record read_record(const Reader& game) {
  const Rules rules = read_rules(game["rules"]);
  const Layout layout(rules.level.size, read_list(game["mines"], read_square));
  game["mines"].require(layout.mine_count() == rules.level.mines, "as many as the level has");
  Record record{.rules = rules,
                .source = game["source"].name<Source>(),
                .seed = game["seed"].quoted_number(),
                .start = game["start"].json().is_null() ? std::nullopt : std::optional(read_square(game["start"])),
                .layout = layout,
                .steps = read_list(game["moves"], read_step),
                .time = read_time(game["time_ms"]),
                .helped = game["helped"].flag()};
  // Version 1 calls every game from a file helped.
  record.seen = record.source == Source::file;
  game["moves"].require(Game(record).is_running(), "those of an unfinished game");
  return record;
}

Json settings_json(const Settings& settings) {
  return {{"level", level_json(settings.level)},
          {"no_guess", settings.no_guess},
          {"flags_win", settings.flags_win},
          {"animations", settings.animations},
          {"sound", settings.sound},
          {"language", settings.language ? text::name_of(*settings.language) : "auto"}};
}

Settings read_settings(const Reader& settings) {
  const Reader language = settings["language"];
  return {read_level(settings["level"]),
          settings["no_guess"].flag(),
          settings["flags_win"].flag(),
          settings["animations"].flag(),
          settings["sound"].flag(),
          language.text() == "auto" ? std::nullopt : std::optional(language.name<Language>())};
}

std::string versioned(const Json& body) {
  Json whole{{"version", document_version}};
  whole.update(body);
  return whole.dump(2) + "\n";
}

// Through io's lines, so that a file reads the same after any editor has saved it. One that is past their limit is as
// the game wrote it.
std::string plain_text_of(const std::string& document) {
  if (document.size() > io::size_limit) {
    return document;
  }
  std::string plain;
  for (const io::Line& line : io::lines_of({"", document})) {
    plain += line.text + '\n';
  }
  return plain;
}

json::Document parse(const std::string& plain) {
  try {
    return json::Document::parse(plain, nullptr, true, /*ignore_comments=*/true);
  } catch (const json::Document::parse_error& error) {
    const std::string before = plain.substr(0, std::min(error.byte, plain.size()) - 1);
    throw SyntaxError(std::ranges::count(before, '\n') + 1);
  }
}

json::Document parse_versioned(const std::string& document) {
  json::Document whole = parse(plain_text_of(document));
  if (Reader(whole)["version"].number(1, INT32_MAX) > document_version) {
    throw NewerVersion();
  }
  return whole;
}

}  // namespace

std::string document_of(const Settings& settings) { return versioned(settings_json(settings)); }

std::string document_of(const BestTimes& times) { return versioned({{"times", list_json(times, best_time_json)}}); }

void read_document(const std::string& document, Settings& settings) {
  json::Document whole = parse_versioned(document);
  const auto defaults = json::Document::parse(document_of(Settings{}));
  // It adds only the keys that are missing.
  whole.insert(defaults.begin(), defaults.end());
  settings = read_settings(Reader(whole));
}

void read_document(const std::string& document, BestTimes& times) {
  const json::Document whole = parse_versioned(document);
  times = read_list(Reader(whole)["times"], read_best_time);
}

void read_document(const std::string& document, std::vector<Record>& games) {
  const json::Document whole = parse_versioned(document);
  games = read_list(Reader(whole)["games"], read_record);
}

}  // namespace minesweeper::play
