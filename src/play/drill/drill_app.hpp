#pragma once
// Puzzles on the full screen, built as `App` is. A `Sitting` orders the puzzles, a `Drill` checks and keeps the
// answers, and the pages show it.

#include <memory>
#include <vector>

#include "play/drill/drill.hpp"
#include "play/pages/paged_app.hpp"

namespace minesweeper::play {

/// The drill must outlive the page.
std::unique_ptr<Page> puzzle_page(Drill& drill);

class DrillApp : public PagedApp {
 public:
  /// There is at least one puzzle. The desk must outlive it.
  DrillApp(Desk& desk, std::vector<Puzzle> puzzles);

  [[nodiscard]] bool is_done() const override { return PagedApp::is_done() || page_name_ == DrillPage::none; }
  [[nodiscard]] const Desk& desk() const override { return drill_.desk(); }
  void close() override { drill_.close(); }
  /// To print once the screen is gone. Empty if nothing was answered.
  [[nodiscard]] Text summary() const;

 private:
  void resize(Extent window) override { drill_.resize(window); }
  bool interrupt() override;
  void turn_page() override;
  void save_progress() override { drill_.save_progress(); }

  Drill drill_;
  DrillPage page_name_ = DrillPage::puzzle;
};

}  // namespace minesweeper::play
