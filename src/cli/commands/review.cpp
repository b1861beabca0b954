#include "cli/game_options.hpp"
#include "cli/narrator.hpp"
#include "report/html/page.hpp"
#include "report/review/review_report.hpp"
#include "support/io/output.hpp"

namespace minesweeper::cli {
namespace {

class ReviewCommand {
 public:
  explicit ReviewCommand(CLI::App& command)
      : command_(command), looks_(command), page_(command), files_(command, /*is_required=*/true) {
    add_language(command, language_);
    add_json(command, json_);
    add_examples(command, {{"minesweeper review lost.avf", "Each guess with its risk, and the verdict on the loss."},
                           {"minesweeper review lost.avf --html lost.html", "Step through the game in a browser."},
                           {"minesweeper review replays", "A line for each game in a folder, then totals."}});
  }

  [[nodiscard]] Exit run(const Console& console) const {
    refuse_together(command_, "--json", {"--style"}, "JSON draws no boards");
    const GameSource source = files_.source(console);
    return source.parts == 1 ? review_file(source, console) : review_series(source, console);
  }

 private:
  [[nodiscard]] Exit review_file(GameSource source, const Console& console) const {
    const Warn warn = warnings_to(console);
    std::vector<NamedGame> games = source.read(0, warn);
    if (games.size() == 1) {
      review_in_full(games.front().name, games.front().recording, console);
      return Exit::done;
    }
    // Standard input can be read only once.
    source.parts = games.size();
    source.read = [&games](std::size_t part, const Warn&) { return std::vector{games.at(part)}; };
    return review_series(source, console);
  }

  void review_in_full(const std::string& name, const Recording& game, const Console& console) const {
    const Look look = looks_.look(game.layout.size(), console);
    const auto page_path = page_.path(game.layout.size());
    const Review review = review_game(game);
    if (page_path) {
      io::write_file(*page_path, page_of(annotate(name, review), language_));
    }
    console.out << (json_ ? review_json(name, review, language_)
                          : review_text(name, review, {look, text_width(console), language_}));
  }

  /// A line each. One bad file does not stop the rest.
  [[nodiscard]] Exit review_series(const GameSource& source, const Console& console) const {
    refuse_options_of_one_game();
    ReviewTotals totals;
    const auto work = [&](const NamedGame& game) -> TakeResult {
      Review review = review_game(game.recording);
      std::string line = (json_ ? review_json : review_line)(game.name, review, language_);
      return [&console, &totals, line = std::move(line), review = std::move(review)] {
        console.out << line;
        totals.add(review);
      };
    };
    const WalkOutcome outcome = walk_games(source, work, {files_.threads()}, console);
    if (!json_ && totals.games() > 0) {
      console.out << totals_text(totals, language_);
    }
    return outcome.exit_code();
  }

  void refuse_options_of_one_game() const {
    for (const std::string option : {"--html", "--style"}) {
      if (gives_any(command_, {option})) {
        throw UsageError(option + " is for one game, not several");
      }
    }
  }

  const CLI::App& command_;
  LookOptions looks_;
  PageOption page_;
  GameFileOptions files_;
  Language language_{};
  bool json_ = false;
};

}  // namespace

void add_review(program::Shell& shell) {
  shell.add_command<ReviewCommand>("review", "Tell whether a lost game was a mistake or bad luck");
}

}  // namespace minesweeper::cli
