#include "report/coach/lesson.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include "render/verdict_text.hpp"
#include "render/words.hpp"
#include "report/coach/phrases.hpp"
#include "report/coach/sections.hpp"
#include "review/commentary.hpp"
#include "support/io/printable.hpp"

namespace minesweeper::coaching {
namespace {

constexpr std::size_t most_passages = 8;
/// How far from the key a square may be to be drawn, and how many more are drawn around it.
constexpr Size reach_of_example{4, 7};
constexpr int context = 2;

Text cost_reason(const SkillReport& record) {
  const Text cost = cost_figure(record.mistakes.cost);
  return record.skill.is_way_on() ? phrases::missed_of(record.mistakes.count, record.met, cost)
                                  : phrases::mistakes_cost(record.mistakes.count, cost);
}

Text reason_for(const Practice& practice, const CoachReport& report) {
  const SkillReport& record = practice.record;
  if (!practice.example.mistake) {
    return phrases::slow(duration_figure(record.median_ms), duration_figure(report.routine_ms));
  }
  return joined({cost_reason(record), phrases::skills.at(static_cast<std::size_t>(record.skill.kind)).tip()});
}

Text remark_on_mistake(const Moment& moment, const Judgement& judgement) {
  if (moment.was_fatal) {
    return verdict_text(moment.position, judgement);
  }
  return joined({phrases::you_opened(moment.played), guess_remark(judgement.played.risk, judgement.exact, judgement)});
}

Text remark_on(const Moment& moment) {
  return moment.mistake ? remark_on_mistake(moment, *moment.mistake)
                        : phrases::you_paused(duration_figure(moment.pause_ms));
}

Walkthrough short_proof_of(const Moment& moment) {
  Walkthrough passages = Commentator().on_proof(moment.position, {}, moment.proof).passages;
  if (passages.size() > most_passages) {
    passages.assign(1, Passage{moment.file.empty() ? phrases::long_kept_proof() : phrases::long_proof()});
  }
  return passages;
}

bool is_in_reach(Square square, Square key) {
  return std::abs(square.row - key.row) <= reach_of_example.rows &&
         std::abs(square.column - key.column) <= reach_of_example.columns;
}

std::vector<Square> squares_to_show(const Moment& moment) {
  std::vector<Square> squares{moment.key, moment.played};
  for (const Proof& part : moment.proof) {
    squares.insert(squares.end(), part.clues.begin(), part.clues.end());
  }
  std::erase_if(squares, [&](Square square) { return !is_in_reach(square, moment.key); });
  return squares;
}

bool is_clue_of(const Moment& moment, Square square) {
  return std::ranges::any_of(moment.proof,
                             [square](const Proof& part) { return std::ranges::count(part.clues, square) > 0; });
}

Highlight highlight_beside_key(const Moment& moment, Square square) {
  if (is_clue_of(moment, square)) {
    return Highlight::clue;
  }
  return square == moment.played ? Highlight::played : Highlight::none;
}

}  // namespace

Lesson lesson_of(const Practice& practice, const CoachReport& report) {
  const Text task = skill_task(practice.record.skill);
  Lesson lesson;
  lesson.title = {capitalised(task.english), capitalised(task.spanish)};
  lesson.reason = reason_for(practice, report);
  lesson.source = phrases::source(practice.example.move, io::printable(practice.example.game));
  lesson.remark = remark_on(practice.example);
  lesson.proof = short_proof_of(practice.example);
  return lesson;
}

risk_map::Viewport viewport_of(const Moment& moment) {
  const std::vector<Square> squares = squares_to_show(moment);
  const auto [top, bottom] = std::ranges::minmax(squares, {}, &Square::row);
  const auto [left, right] = std::ranges::minmax(squares, {}, &Square::column);
  const Size board = moment.position.size();
  const Square corner{std::max(top.row - context, 0), std::max(left.column - context, 0)};
  const Square end{std::min(bottom.row + context + 1, board.rows), std::min(right.column + context + 1, board.columns)};
  return {corner, {end.row - corner.row, end.column - corner.column}};
}

Highlight highlight_at(const Moment& moment, Square square) {
  return square == moment.key ? Highlight::key : highlight_beside_key(moment, square);
}

}  // namespace minesweeper::coaching
