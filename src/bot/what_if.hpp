#pragma once

#include <algorithm>

#include "bot/survey.hpp"

namespace minesweeper {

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
  Count count(int beside) {
    beside_ = beside;
    return layouts_ = census_->count(frontier_, beside);
  }

  /// The outcome that was counted last, which has a layout.
  const Survey& survey() {
    census_->weigh(frontier_);
    survey_.take(layouts_);
    return survey_;
  }

  /// The same, when the census has counted something else in between.
  const Survey& survey_again() {
    count(beside_);
    return survey();
  }

  /// The outcome as a position of its own, with the mines that it proves. Its safe squares are left undecided.
  const Position& position() {
    census_->weigh(frontier_);
    position_ = frontier_.position;
    position_.set_need(frontier_.probe, beside_);
    census_->for_each_group(frontier_, [this](const Group& group) {
      if (group.risk == 1) {
        std::ranges::for_each(group.spots(), [this](Spot spot) { position_.decide_mine(spot); });
      }
    });
    return position_;
  }

 private:
  Census* census_ = nullptr;
  Frontier frontier_;
  Survey survey_;
  Position position_;
  Count layouts_;
  int beside_ = 0;
};

}  // namespace minesweeper
