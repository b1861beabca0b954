#pragma once

#include "bot/survey.hpp"

namespace minesweeper {

/// An outcome with a single layout is won, so the value net is neither asked nor taught about it.
inline bool is_in_doubt(Count layouts) { return layouts.value() > 1.5; }

/// The position after opening one square, for each number that it could show. While it lasts, the census's risks are
/// those of the outcome that was surveyed last.
class WhatIf {
 public:
  /// False if counting it would pass the work budget.
  bool open(Spot spot, Census& census, const Frontier& before) {
    census_ = &census;
    const bool counted = census.chart_what_if(frontier_, before, spot);
    survey_.begin(census, frontier_);
    return counted;
  }

  /// The layouts in which `beside` of the square's undecided neighbours are mines.
  Count count(int beside) { return layouts_ = census_->count(frontier_, beside); }

  /// The outcome that was counted last, which has a layout.
  const Survey& survey() {
    census_->weigh(frontier_);
    survey_.take(layouts_);
    return survey_;
  }

 private:
  Census* census_ = nullptr;
  Frontier frontier_;
  Survey survey_;
  Count layouts_;
};

}  // namespace minesweeper
