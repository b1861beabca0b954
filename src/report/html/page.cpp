#include "report/html/page.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <utility>

#include "page_parts.hpp"
#include "render/decision_text.hpp"
#include "render/log_phrases.hpp"
#include "render/verdict_text.hpp"
#include "render/words.hpp"
#include "report/html/frames.hpp"
#include "report/html/page_json.hpp"
#include "report/html/phrases.hpp"
#include "report/markup.hpp"

namespace minesweeper {
namespace {

Json page_move(const AnnotatedGame& game, int index, Language language) {
  const auto& [move, commentary, is_guess, verdict] = game.moves.at(index);
  const Text caption = page_phrases::caption(index + 1, static_cast<int>(game.moves.size()), move_text(move));
  return {{"caption", caption.in(language)},
          {"remark", commentary.remark.in(language)},
          {"squares", move.squares},
          {"clues", commentary.clues()},
          {"guess", is_guess},
          {"verdict", verdict ? Json(verdict_name(*verdict).in(language)) : Json()},
          {"better", commentary.better ? Json(commentary.better->square) : Json()},
          {"passages", page_passages(commentary.passages, language)}};
}

Json page_verdict(const Loss& loss, Language language) {
  return {{"name", name_of(loss.judgement.verdict)},
          {"title", verdict_title(loss.judgement.verdict).in(language)},
          {"text", verdict_text(loss.position, loss.judgement).in(language)}};
}

Json page_facts(const AnnotatedGame& game, Language language) {
  Json facts = Json::array();
  for (const Text& fact : game.facts) {
    facts.push_back(fact.in(language));
  }
  return facts;
}

}  // namespace

Json page_passages(const Walkthrough& passages, Language language) {
  Json list = Json::array();
  for (const auto& [words, lights, is_step, unlit_words] : passages) {
    list.push_back({{"text", words.in(language)},
                    {"step", is_step},
                    {"clues", lights.clues},
                    {"mines", lights.mines},
                    {"safe", lights.safe},
                    {"undecided", lights.undecided}});
  }
  return list;
}

Json page_data(const AnnotatedGame& game, Language language) {
  FrameWriter writer(game.board);
  const Board& board = writer.board();
  Json frames = Json::array({writer.whole_frame()});
  Json moves = Json::array();
  for (const AnnotatedMove& annotated : game.moves) {
    moves.push_back(page_move(game, static_cast<int>(moves.size()), language));
    frames.push_back(writer.frame_after(annotated.move));
  }
  Json json;
  json["title"] = game.title.in(language);
  json["facts"] = page_facts(game, language);
  json["rows"] = board.size().rows;
  json["columns"] = board.size().columns;
  json["ending"] = log_phrases::endings.at(static_cast<std::size_t>(board.result()))().in(language);
  json["verdict"] = game.loss ? page_verdict(*game.loss, language) : Json();
  json["moves"] = std::move(moves);
  json["frames"] = std::move(frames);
  return json;
}

std::optional<std::string> too_large_for_a_page(Size size) {
  // A page holds the risks of every position, which grow with the square of the area.
  constexpr int most_squares = 10'000;
  if (size.area() <= most_squares) {
    return std::nullopt;
  }
  return fmt::format("takes a board of at most {} squares, not {}", most_squares, size.area());
}

std::string page_of(const AnnotatedGame& game, Language language) {
  const std::string data = without_tags(json::line_of(page_data(game, language)), "\\u003c");
  return fmt::format("{}{}{}{}{}", page_parts::before_language, text::name_of(language), page_parts::before_game, data,
                     page_parts::after_game);
}

}  // namespace minesweeper
