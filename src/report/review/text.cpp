#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "render/ansi.hpp"
#include "render/decision_text.hpp"
#include "render/log_phrases.hpp"
#include "render/verdict_text.hpp"
#include "report/review/phrases.hpp"
#include "report/review/review_report.hpp"
#include "review/commentary.hpp"
#include "support/io/printable.hpp"
#include "support/text/wrap.hpp"

namespace minesweeper {
namespace {

Text seconds_text(std::int64_t time_ms) {
  return decimal_text(fmt::format("{:.3f} s", static_cast<double>(time_ms) / 1000));
}

Text time_played(const Review& review) { return review.game.time_ms ? seconds_text(*review.game.time_ms) : Text(); }

Text labelled(const Phrase& label, const std::string& untrusted) {
  return untrusted.empty() ? Text() : label(io::printable(untrusted));
}

Text result_name(const Review& review) { return review_phrases::results.at(static_cast<std::size_t>(review.result))(); }

Text result_fact(const Review& review) {
  const Layout& layout = review.game.layout;
  const Text level = joined({log_phrases::rows(layout.size().rows), log_phrases::columns(layout.size().columns),
                             log_phrases::mines(layout.mine_count())},
                            ", ");
  std::vector<Text> length{log_phrases::moves(static_cast<int>(review.moves.size())), time_played(review)};
  std::erase(length, Text());
  return review_phrases::result(level, result_name(review), all_of(length));
}

Text bbbv_fact(const Review& review) {
  const auto pace = review.bbbv_per_second();
  return joined({text_of(fmt::format("3BV {}", review.bbbv)),
                 review.result == Result::won ? Text() : review_phrases::solved(review.bbbv_solved),
                 pace ? decimal_text(fmt::format("{:.2f} 3BV/s", *pace)) : Text()},
                ", ");
}

Text clicks_fact(const Review& review) {
  const Clicks& clicks = review.game.clicks;
  const auto efficiency = review.efficiency();
  return joined({review_phrases::by_button(review_phrases::clicks(clicks.total()), clicks.left, clicks.right,
                                           review_phrases::chords(clicks.chord)),
                 efficiency ? review_phrases::efficiency(fmt::format("{:.0f}", 100 * *efficiency)) : Text()},
                ", ");
}

/// Hundreds of guesses leave a chance too small for `percent_of`.
Text survival_figure(double chance) {
  constexpr double least_figure = 0.00005;
  return chance < least_figure ? Text{"under 0.01%", "menos del 0,01%"} : percent_of(chance);
}

Text luck_fact(const Review& review) {
  if (review.guesses() == 0) {
    return review_phrases::no_guess();
  }
  return (review.exact() ? review_phrases::survival : review_phrases::estimated_survival)(
      log_phrases::guesses(review.guesses()), survival_figure(review.survival()));
}

Text budget_fact(const Review& review) {
  return review.unjudged_guesses() > 0 ? review_phrases::unjudged(review.unjudged_guesses()) : Text();
}

Text verdict_if_mistake(const ReviewedMove& move) {
  return move.is_mistake() ? as_sentence(verdict_title(move.judgement->verdict)) : Text();
}

Text survived_as(Verdict verdict, const Review& review) {
  const auto count = std::ranges::count_if(review.moves, [verdict](const ReviewedMove& move) {
    return move.judgement && move.judgement->verdict == verdict && !move.is_fatal;
  });
  return count > 0 ? joined({text_of(static_cast<int>(count)), verdict_name(verdict)}) : Text();
}

/// "survived: 2 needless-guess, 1 poor-guess"
Text survived_mistakes(const Review& review) {
  const Text counts =
      joined({survived_as(Verdict::needless_guess, review), survived_as(Verdict::poor_guess, review)}, ", ");
  return counts.empty() ? Text() : review_phrases::survived(counts);
}

class ReviewWriter {
 public:
  ReviewWriter(const Review& review, const ReviewLook& look)
      : review_(review),
        look_(look),
        typesetter_{look.language, look.width},
        comments_(comment_on_risky_moves(review)) {}

  [[nodiscard]] std::string text() const {
    std::string text = joined(review_facts(review_), "\n").in(look_.language) + '\n';
    for (const auto& [index, commentary] : comments_) {
      text += guess_entry(index, commentary);
    }
    return review_.loss ? text + loss_section(*review_.loss, comments_.rbegin()->second) : text;
  }

 private:
  /// "Move 2 at 2.500 s: open (1,2)."
  [[nodiscard]] Text move_label(std::size_t index) const {
    const RecordedMove& played = review_.moves[index].played;
    const int number = static_cast<int>(index) + 1;
    return review_.game.time_ms
               ? review_phrases::timed_move(number, seconds_text(played.time_ms), move_text(played.move()))
               : review_phrases::move(number, move_text(played.move()));
  }

  [[nodiscard]] std::string guess_entry(std::size_t index, const Commentary& commentary) const {
    const ReviewedMove& move = review_.moves[index];
    return move.is_fatal
               ? fatal_guess_entry(index, move)
               : typesetter_.paragraph(joined({move_label(index), commentary.remark, verdict_if_mistake(move)}), 2, 4) +
                     passages_text(commentary.passages, typesetter_, 4);
  }

  /// Its proof comes with the verdict.
  [[nodiscard]] std::string fatal_guess_entry(std::size_t index, const ReviewedMove& move) const {
    const Text remark =
        guess_remark(move.hazard.risk.value_or(0), move.hazard.exact, move.judgement.value_or(Judgement{}));
    return move.hazard.is_guess() ? typesetter_.paragraph(joined({move_label(index), remark}), 2, 4) : "";
  }

  [[nodiscard]] std::string loss_section(const Loss& loss, const Commentary& commentary) const {
    const Verdict verdict = loss.judgement.verdict;
    const Square mine = loss.judgement.played.square;
    const std::string title = ansi::styled(verdict_title(verdict).in(look_.language),
                                           verdict == Verdict::bad_luck ? ansi::green : ansi::red, look_.look.color);
    return '\n' + title + '\n' + typesetter_.paragraph(commentary.remark, 0, 0) +
           passages_text(commentary.passages, typesetter_, 2) + '\n' +
           typesetter_.paragraph(review_phrases::fatal_position(static_cast<int>(review_.moves.size()), mine), 0, 0) +
           draw(loss.position, look_.look, {{mine}, commentary.clues()});
  }

  const Review& review_;
  ReviewLook look_;
  Typesetter typesetter_;
  std::map<std::size_t, Commentary> comments_;
};

}  // namespace

std::vector<Text> review_facts(const Review& review) {
  std::vector<Text> facts{labelled(review_phrases::player, review.game.player),
                          labelled(review_phrases::program, review.game.program),
                          labelled(review_phrases::mode, review.game.mode),
                          result_fact(review),
                          bbbv_fact(review),
                          clicks_fact(review),
                          luck_fact(review),
                          budget_fact(review)};
  std::erase(facts, Text());
  return facts;
}

std::string review_text(const std::string& file, const Review& review, const ReviewLook& look) {
  return ansi::styled(io::printable(file), ansi::bold, look.look.color) + '\n' + ReviewWriter(review, look).text();
}

std::string review_line(const std::string& file, const Review& review, Language language) {
  const auto verdict = review.verdict();
  const Layout& layout = review.game.layout;
  const Text line = joined(
      {joined({result_name(review), verdict ? verdict_name(*verdict) : Text()}, ", "),
       text_of(fmt::format("{}x{}/{}", layout.size().rows, layout.size().columns, layout.mine_count())),
       time_played(review), bbbv_fact(review), log_phrases::guesses(review.guesses()), survived_mistakes(review)},
      "; ");
  return fmt::format("{}: {}\n", io::printable(file), line.in(language));
}

std::string totals_text(const ReviewTotals& totals, Language language) {
  const Text results =
      review_phrases::totals(review_phrases::games(totals.games()), review_phrases::won(totals.count(Result::won)),
                             review_phrases::lost(totals.count(Result::lost)), totals.count(Result::unfinished));
  const int longest_name = text::length_of(verdict_name(Verdict::needless_guess).in(language));
  std::string text = '\n' + results.in(language) + '\n';
  for (const Verdict verdict :
       {Verdict::wrong_flag, Verdict::known_mine, Verdict::needless_guess, Verdict::poor_guess, Verdict::bad_luck}) {
    text += fmt::format("  {:<{}}{:>6}\n", verdict_name(verdict).in(language), longest_name, totals.count(verdict));
  }
  return text;
}

}  // namespace minesweeper
