#include "report/analysis/sentences.hpp"

#include <cstddef>

#include "render/guess_text.hpp"
#include "render/log_phrases.hpp"
#include "report/analysis/analysis_report.hpp"
#include "report/analysis/phrases.hpp"
#include "report/analysis/risk_map.hpp"

namespace minesweeper {
namespace {

/// The prospects of each take up to nine more counts of the layouts.
constexpr std::size_t most_guesses_explained = 5;

Text risk_words(double risk, const Analysis& analysis) {
  return (analysis.exact() ? analysis_phrases::so_much_risk : analysis_phrases::about_so_much_risk)(percent_of(risk));
}

Text no_safe_square(const Analysis& analysis) {
  if (!analysis.complete()) {
    return analysis_phrases::none_found();
  }
  return analysis.no_total() ? analysis_phrases::none_by_numbers() : analysis_phrases::none_is_safe();
}

Text nothing_to_open(const Analysis& analysis) {
  return analysis.cut().empty() ? analysis_phrases::none_left() : analysis_phrases::none_left_in_the_part();
}

Text size_and_total(const Analysis& analysis) {
  const View& view = analysis.view();
  const Text size = joined({log_phrases::rows(view.size().rows), log_phrases::columns(view.size().columns)}, ", ");
  if (!analysis.no_total()) {
    return joined({size, log_phrases::mines(view.mine_count())}, ", ");
  }
  return analysis.cut().empty() ? analysis_phrases::no_total(size) : analysis_phrases::of_a_larger_board(size);
}

Text next_move_text(const Risk& best, const Analysis& analysis) {
  if (best.risk == 0) {
    return (analysis.view().is_flagged(best.square) ? analysis_phrases::unflag_and_open
                                                    : analysis_phrases::open)(best.square);
  }
  return joined({no_safe_square(analysis), analysis_phrases::best_guess(best.square, risk_words(best.risk, analysis))});
}

Text perfect_play_text(double win_chance) {
  return win_chance == 1 ? analysis_phrases::sure_to_win()
                         : analysis_phrases::perfect_play_wins(percent_of(win_chance));
}

/// Nothing where there is a total, for `render` then counts the prospects itself.
Text prospects_for_want_of_a_total(Square square, const Analysis& analysis) {
  const auto prospects = analysis.no_total() ? analysis.prospects_without_total(square) : std::nullopt;
  return prospects ? prospects_text_without_chances(*prospects) : Text();
}

Text what_it_may_bring(Square square, const Analysis& analysis) {
  return analysis.exact() ? prospects_text(analysis.view(), square) : prospects_for_want_of_a_total(square, analysis);
}

Text source_of_interior_risk(const Analysis& analysis) {
  return analysis.no_total() ? analysis_phrases::just_the_density() : analysis_phrases::even_share();
}

Text source_of_frontier_risk(const Analysis& analysis) {
  return analysis.no_total() ? analysis_phrases::share_by_density() : analysis_phrases::share_of_layouts();
}

}  // namespace

Text position_heading(std::size_t index, std::size_t count, std::size_t line) {
  return analysis_phrases::position_of(std::to_string(index + 1), std::to_string(count), std::to_string(line));
}

Text position_title(const Analysis& analysis) {
  const int flags = analysis.view().flag_count();
  return as_sentence(joined({size_and_total(analysis), flags > 0 ? analysis_phrases::flags(flags) : Text()}, ", "));
}

Text best_move_text(const Analysis& analysis) {
  const auto best = analysis.best();
  if (!best) {
    return nothing_to_open(analysis);
  }
  const auto win_chance = analysis.win_chance();
  return joined({next_move_text(*best, analysis), win_chance ? perfect_play_text(*win_chance) : Text()});
}

Text square_text(Square square, const Analysis& analysis) {
  const auto state = static_cast<std::size_t>(risk_map::state_of(analysis, square));
  return analysis_phrases::square_is.at(state)(square, risk_words(analysis.risk(square).value_or(0), analysis));
}

Text guess_chances(const RatedGuess& guess, const Analysis& analysis) {
  const Text risk = risk_words(guess.risk, analysis);
  const Phrase& to_win = guess.motive == Motive::endgame ? analysis_phrases::to_win : analysis_phrases::about_to_win;
  return guess.win_chance ? to_win(risk, percent_of(*guess.win_chance)) : risk;
}

Text guess_in_full(const RatedGuess& guess, const Analysis& analysis) {
  Reason reason = analysis.reason_for(guess);
  reason.win_chance.reset();  // It is given beside the risk.
  const bool is_best = guess.square == analysis.guesses().front().square;
  return joined({prospects_for_want_of_a_total(guess.square, analysis),
                 is_best ? guess_merits(analysis.view(), guess.square, reason)
                         : guess_comparison(analysis.view(), guess.square, reason)});
}

Text source_of_risk(const Inquiry& asked, const Analysis& analysis) {
  return asked.needs.empty() ? source_of_interior_risk(analysis) : source_of_frontier_risk(analysis);
}

Text worth_as_a_guess(const Inquiry& asked, const Analysis& analysis) {
  if (!asked.as_a_guess) {
    return analysis_phrases::no_need_to_guess();
  }
  return joined({analysis_phrases::as_a_guess(guess_chances(*asked.as_a_guess, analysis)),
                 guess_in_full(*asked.as_a_guess, analysis)});
}

Text ranked_guess_line(std::size_t rank, const Analysis& analysis) {
  const RatedGuess& guess = analysis.guesses().at(rank);
  return analysis_phrases::ranked(static_cast<int>(rank) + 1, guess.square, guess_chances(guess, analysis));
}

Text ranked_guess_text(std::size_t rank, const Analysis& analysis) {
  const RatedGuess& guess = analysis.guesses().at(rank);
  if (rank == 0) {
    return guess_in_full(guess, analysis);
  }
  return rank < most_guesses_explained ? what_it_may_bring(guess.square, analysis) : Text();
}

}  // namespace minesweeper
