#pragma once

#include "play/articles.hpp"
#include "play/page.hpp"

namespace minesweeper::play {

/// An article, which scrolls where it is taller than the window.
class ReadingPage : public Page {
 public:
  /// `back` is the page that it returns to.
  ReadingPage(Session& session, Article article, PageName back);

  void draw(Canvas& canvas) const override;

 private:
  /// Returns the row after the last.
  int draw_sections(Canvas& canvas, int row) const;
  /// The rows that do not fit in the window.
  [[nodiscard]] int overflow() const;
  void scroll(int rows);

  Session& session_;
  Article article_;
  int scrolled_ = 0;
};

}  // namespace minesweeper::play
