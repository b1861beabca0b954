#include "play/drill/drill_app.hpp"

#include <array>
#include <utility>

#include "play/drill/phrases.hpp"
#include "play/pages/article_page.hpp"

namespace minesweeper::play {
namespace {

std::unique_ptr<Page> drill_help_page(Drill& drill) {
  Article article{say::how_to_drill()};
  article.sections.push_back({say::drill_keys_title(), say::drill_keys()});
  article.sections.push_back({say::drill_rules_title(), say::drill_rules()});
  article.sections.push_back({say::drill_proofs_title(), say::drill_proofs()});
  const std::function leave = [&drill] { drill.open_page(DrillPage::puzzle); };
  return article_page(drill.desk(), std::move(article), leave);
}

std::unique_ptr<Page> drill_summary_page(Drill& drill) {
  Article article{say::drill(), {}, say::close};
  article.sections.push_back({say::drill_summary(), drill.results()});
  article.sections.push_back({say::what_next(), drill.advice()});
  const std::function leave = [&drill] { drill.open_page(DrillPage::none); };
  return article_page(drill.desk(), std::move(article), leave);
}

}  // namespace

DrillApp::DrillApp(Desk& desk, std::vector<Puzzle> puzzles) : drill_(desk, std::move(puzzles)) {
  show(puzzle_page(drill_));
}

Text DrillApp::summary() const {
  return drill_.sitting().score().answered() > 0 ? joined({drill_.results(), drill_.advice()}, "\n") : Text{};
}

bool DrillApp::interrupt() {
  drill_.desk().clear_notices();
  return false;
}

void DrillApp::turn_page() {
  static constexpr std::array by_name{puzzle_page, drill_help_page, drill_summary_page};
  if (std::exchange(page_name_, drill_.page()) != drill_.page() && drill_.page() != DrillPage::none) {
    show(by_name.at(static_cast<std::size_t>(page_name_))(drill_));
  }
}

}  // namespace minesweeper::play
