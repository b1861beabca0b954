#include "render/log.hpp"

#include <algorithm>
#include <climits>
#include <cstddef>
#include <iterator>
#include <utility>

#include "render/ansi.hpp"
#include "render/decision_text.hpp"
#include "render/log_phrases.hpp"
#include "render/step_text.hpp"
#include "render/walkthrough.hpp"
#include "render/words.hpp"
#include "support/text/wrap.hpp"

namespace minesweeper {
namespace {

Text obstacle_to_opening(const Board& board, Square square) {
  if (board.view().is_open(square)) {
    return log_phrases::open_already();
  }
  return board.view().is_flagged(square) ? log_phrases::flag_protects() : Text();
}

Text obstacle_to_flagging(const Board& board, Square square) {
  return board.view().is_open(square) ? log_phrases::takes_no_flag() : Text();
}

Text obstacle_to_chording(const Board& board, Square square) {
  return board.chord_targets(square).empty() ? log_phrases::chord_needs() : Text();
}

Text origin_text(const Origin& origin) {
  return joined({origin.seed ? log_phrases::dealt(name_of(origin.first_click), std::to_string(*origin.seed))
                             : log_phrases::from_file(origin.file),
                 origin.strength ? log_phrases::strength(name_of(*origin.strength)) : Text()},
                "; ");
}

Marks marks_of(const Board& board, const LoggedTurn& turn) {
  Marks marks{{}, turn.clues()};
  std::ranges::transform(turn.opened, std::back_inserter(marks.changed), &Opened::square);
  if (turn.move.action == Action::flag || turn.move.action == Action::unflag) {
    std::ranges::copy_if(turn.move.squares, std::back_inserter(marks.changed),
                         [&](Square square) { return board.view().is_covered(square); });
  }
  return marks;
}

std::string picture_after(const Board& board, const LoggedTurn& turn, Look look) {
  Marks marks = marks_of(board, turn);
  if (const auto mine = board.exploded()) {
    marks.changed.push_back(*mine);
  }
  return draw(board, look, marks);
}

Text explosion_text(Square mine, const Move& move) {
  return move.action == Action::chord ? log_phrases::wrong_flag(mine) : log_phrases::is_a_mine();
}

bool has_flooded(const LoggedTurn& turn) {
  return turn.opened.size() > turn.move.squares.size() && std::ranges::count(turn.opened, 0, &Opened::number) > 0;
}

/// The number is worth telling only for a square that no clue proved.
Text number_shown(const LoggedTurn& turn) {
  const bool was_unproved = turn.clues().empty() && turn.opened.size() == 1;
  return was_unproved ? log_phrases::shows(turn.opened[0].square, turn.opened[0].number) : Text();
}

bool is_move_of_kind(const LoggedTurn& turn, Action action, ReasonKind kind) {
  return turn.move.action == action && turn.reason && turn.reason->kind == kind;
}

/// What a newcomer needs to be told to follow such a move.
Text tip_for(const LoggedTurn& turn) {
  if (is_move_of_kind(turn, Action::flag, ReasonKind::clue)) {
    return log_phrases::what_a_flag_is();
  }
  return is_move_of_kind(turn, Action::open, ReasonKind::clues) ? log_phrases::why_several() : Text();
}

std::vector<WorkedProof> worked_grounds(const View& view, const Decision& decision) {
  std::vector<WorkedProof> grounds(decision.grounds.size());
  std::ranges::transform(decision.grounds, grounds.begin(),
                         [&](const Decision& ground) { return work_out(view, ground); });
  return grounds;
}

bool follows_from_single_numbers(const LoggedTurn& turn, const Reason& reason) {
  const auto has_one_number = [](const WorkedProof& ground) { return ground.proof.depth == Depth::clue; };
  return reason.kind == ReasonKind::clue && std::ranges::all_of(turn.grounds, has_one_number);
}

/// One that follows from single numbers; or in a command file, which gives no reasons, one that works and is no guess.
bool is_routine(const LoggedTurn& turn) {
  return turn.reason ? follows_from_single_numbers(turn, *turn.reason) : !turn.is_guess && turn.remark.empty();
}

bool is_highlight(const LoggedTurn& turn) { return turn.is_guess || turn.proof.has_value(); }

Text moves_from(int moves, const Phrase& source) { return moves > 0 ? source(moves) : Text(); }

/// "the first click, 7 from one number, no guess", for a game of the bot's.
Text reasons_text(const std::array<int, 5>& moves_by_kind) {
  const auto [first, clue, clues, count, guesses] = moves_by_kind;
  const std::vector<Text> parts{log_phrases::first_click(), moves_from(clue, log_phrases::from_one),
                                moves_from(clues, log_phrases::from_several),
                                moves_from(count, log_phrases::from_total),
                                guesses == 0 ? log_phrases::no_guess() : log_phrases::guesses(guesses)};
  return first > 0 ? joined(parts, ", ") : Text();
}

Text run_totals(int opened, int flagged) {
  return flagged == 0 ? log_phrases::opened(opened) : log_phrases::and_flagged(log_phrases::opened(opened), flagged);
}

Text safe_start_in(const Layout& layout) {
  const std::vector<Square> squares = squares_of(layout.size());
  const Square safe = *std::ranges::find_if(squares, [&](Square square) { return !layout.has_mine(square); });
  return log_phrases::start_elsewhere(safe.row, safe.column);
}

Text how_to_start_safely(const Board& board, const Origin& origin) {
  return origin.seed ? log_phrases::get_a_safe_click() : safe_start_in(board.layout());
}

bool could_have_started_safely(const Board& board) {
  return board.view().open_count() == 0 && board.result() == Result::lost && !board.view().is_cleared();
}

}  // namespace

std::string describe(const Layout& layout, const Origin& origin, Language language) {
  const Text level = joined({log_phrases::rows(layout.size().rows), log_phrases::columns(layout.size().columns),
                             log_phrases::mines(layout.mine_count())},
                            ", ");
  return joined({level, origin_text(origin)}, "; ").in(language);
}

std::string why_idle(const Board& board, const Move& move, Language language) {
  static constexpr std::array by_action{obstacle_to_opening, obstacle_to_flagging, obstacle_to_flagging,
                                        obstacle_to_chording};
  const Text obstacle = by_action.at(static_cast<std::size_t>(move.action))(board, move.squares.front());
  return obstacle.empty() ? "" : log_phrases::nothing_happens(obstacle).in(language);
}

LoggedTurn take_turn(Board& board, const Decision& decision, Language language) {
  LoggedTurn turn{.move = decision.move, .reason = decision.reason};
  turn.is_guess = decision.reason.kind == ReasonKind::guess;
  if (is_proved(decision.reason.kind)) {
    turn.proof = work_out(board.view(), decision);
  }
  turn.grounds = worked_grounds(board.view(), decision);
  turn.remark = (turn.proof ? proof_text(*turn.proof) : decision_text(board.view(), decision)).in(language);
  turn.opened = board.apply(turn.move);
  return turn;
}

LoggedTurn take_turn(Board& board, const Move& move, Language language) {
  LoggedTurn turn{.move = move, .remark = why_idle(board, move, language)};
  turn.opened = board.apply(move);
  return turn;
}

std::string TextLog::heading(const Board& board, const Origin& origin) {
  origin_ = origin;
  const Language language = options_.language;
  return ansi::styled(describe(board.layout(), origin, language), ansi::bold, options_.look.color) + '\n' +
         paragraph(log_phrases::rules(), "") +
         (options_.show == Show::moves ? "" : '\n' + legend_text(options_.look).in(language)) + '\n' +
         log_phrases::started().in(language) + '\n';
}

std::string TextLog::start(const Board& board) {
  is_drawn_ = options_.show == Show::all;
  return is_drawn_ ? draw(board, options_.look) : "";
}

std::string TextLog::move(const Board& board, const LoggedTurn& turn) {
  if (folds(board, turn)) {
    fold(turn);
    return "";
  }
  const std::string run = folded_run();
  return run + told(board, turn);
}

std::string TextLog::end(const Board& board) {
  const std::string run = folded_run();
  const bool needs_picture = !is_drawn_ && options_.show != Show::moves;
  return run + (needs_picture ? draw(board, options_.look) : "") + '\n' + paragraph(summary(board), "  ") +
         paragraph(advice(board), "  ") +
         log_phrases::endings.at(static_cast<std::size_t>(board.result()))().in(options_.language) + '\n';
}

void TextLog::count(const LoggedTurn& turn) {
  ++moves_;
  if (turn.reason) {
    ++moves_by_kind_.at(static_cast<std::size_t>(turn.reason->kind));
  }
}

bool TextLog::folds(const Board& board, const LoggedTurn& turn) const {
  return options_.show == Show::highlights && is_routine(turn) && !board.exploded();
}

void TextLog::fold(const LoggedTurn& turn) {
  count(turn);
  ++run_.moves;
  run_.opened += static_cast<int>(turn.opened.size());
  run_.flagged += turn.move.action == Action::flag ? static_cast<int>(turn.move.squares.size()) : 0;
}

std::string TextLog::folded_run() {
  const Run run = std::exchange(run_, {});
  if (run.moves == 0) {
    return "";
  }
  const Text how = origin_.strength ? log_phrases::by_single_numbers() : log_phrases::without_a_guess();
  return gap() + labelled(log_phrases::run(run.moves, moves_ - run.moves + 1, moves_), ansi::faint,
                          log_phrases::run_effect(how, run_totals(run.opened, run.flagged)));
}

std::string TextLog::told(const Board& board, const LoggedTurn& turn) {
  count(turn);
  const std::string above = gap();
  is_drawn_ = draws(turn);
  const std::string grounds = grounds_text(turn);
  return above + grounds + caption(board, turn) + (is_drawn_ ? picture_after(board, turn, options_.look) : "");
}

std::string TextLog::gap() { return std::exchange(is_drawn_, false) ? "\n" : ""; }

bool TextLog::draws(const LoggedTurn& turn) const {
  if (options_.show == Show::highlights) {
    return is_highlight(turn);
  }
  return options_.show == Show::guesses ? turn.is_guess : options_.show == Show::all;
}

bool TextLog::lists_steps(const LoggedTurn& turn) const {
  return options_.width > 0 && turn.proof && turn.proof->steps.size() > 1;
}

std::string TextLog::grounds_text(const LoggedTurn& turn) {
  std::string text;
  if (options_.width > 0) {
    for (const WorkedProof& ground : turn.grounds) {
      text += passages_text(walk_through({ground}, teacher_), {options_.language, width()}, 0);
    }
  }
  return text;
}

/// For a log with one line a move.
Text TextLog::grounds_in_line(const LoggedTurn& turn) const {
  std::vector<Text> paragraphs;
  if (options_.width == 0) {
    std::ranges::transform(turn.grounds, std::back_inserter(paragraphs), proof_paragraph);
  }
  return joined(paragraphs);
}

std::string TextLog::caption(const Board& board, const LoggedTurn& turn) {
  const Text label = log_phrases::move(moves_);
  const std::string_view style = turn.is_guess ? ansi::yellow : ansi::bold;
  const Text what = joined({move_text(turn.move), text_of(".")}, "");
  if (lists_steps(turn)) {
    return labelled(label, style, what) + step_list(*turn.proof) + indented(afterword(board, turn), 2, 0);
  }
  return labelled(label, style, joined({what, grounds_in_line(turn), text_of(turn.remark), afterword(board, turn)}));
}

std::string TextLog::step_list(const WorkedProof& proof) const {
  std::string list;
  for (const Text& line : step_lines(proof)) {
    list += Typesetter{options_.language, width()}.numbered(line, 2);
  }
  return list;
}

Text TextLog::afterword(const Board& board, const LoggedTurn& turn) {
  return joined({once(tip_for(turn)), turn.proof ? teacher_.tell(*turn.proof) : Text(), effect_of(board, turn)});
}

Text TextLog::effect_of(const Board& board, const LoggedTurn& turn) {
  if (const auto mine = board.exploded()) {
    return explosion_text(*mine, turn.move);
  }
  if (has_flooded(turn)) {
    return log_phrases::uncovers(static_cast<int>(turn.opened.size()), once(log_phrases::why_it_floods()));
  }
  return number_shown(turn);
}

Text TextLog::once(const Text& words) { return said_.insert(words.english).second ? words : Text(); }

Text TextLog::summary(const Board& board) const {
  const View& view = board.view();
  return log_phrases::summary(view.size().area() - view.mine_count(),
                              joined({log_phrases::moves(moves_), reasons_text(moves_by_kind_)}, ": "),
                              view.open_count());
}

/// The options that it names are the bot's.
Text TextLog::advice(const Board& board) const {
  if (!could_have_started_safely(board)) {
    return {};
  }
  return origin_.strength ? how_to_start_safely(board, origin_) : Text();
}

// The label is styled after wrapping, as escape codes take no room on a line.
std::string TextLog::labelled(const Text& label, std::string_view style, const Text& words) const {
  const std::string& plain = label.in(options_.language);
  return paragraph(joined({label, words}), "  ")
      .replace(0, plain.size(), ansi::styled(plain, style, options_.look.color));
}

std::string TextLog::paragraph(const Text& words, const std::string& indent) const {
  return text::wrapped(words.in(options_.language), width(), indent);
}

// On a narrow screen, deep steps give up their margin to leave room for words.
std::string TextLog::indented(const Text& words, std::size_t margin, std::size_t hang) const {
  return words.empty() ? "" : Typesetter{options_.language, width()}.paragraph(words, margin, hang);
}

int TextLog::width() const { return options_.width > 0 ? options_.width : INT_MAX; }

}  // namespace minesweeper
