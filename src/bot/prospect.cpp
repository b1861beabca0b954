#include "bot/prospect.hpp"

#include <algorithm>

namespace minesweeper {
namespace {

/// Some squares' mines, taking the squares as independent.
struct Spread {
  float mean = 0;
  float none = 1;
  float all = 1;
};

/// How a clue's unsure squares lie against those of the square being prospected.
struct Overlap {
  /// The squares that only the clue touches, and those that only the prospected square touches.
  Word beyond = 0;
  Word extra = 0;
  Spread beyond_mines;
  Spread extra_mines;
  /// The mines that the clue needs, and the prospected square's own risk if the clue touches it.
  int need = 0;
  float own_risk = 0;

  /// The chance that the clue's mines lie beyond as far as they can, leaving the fewest to share.
  [[nodiscard]] float shares_fewest() const {
    if (beyond == 0) {
      return 1;
    }
    return need == 1 ? std::min(1.0F, beyond_mines.mean / std::max(1 - own_risk, 1e-6F)) : beyond_mines.all;
  }
  /// The chance that none lies beyond, leaving the most to share.
  [[nodiscard]] float shares_most() const { return need == 1 ? 1 - shares_fewest() : beyond_mines.none; }
  /// The least number that the square can show proves its extra squares safe, or the shared ones.
  [[nodiscard]] float gain_by_low_number() const {
    return extra != 0 || need <= count_bits(beyond) ? extra_mines.none * shares_fewest() : 0;
  }
  /// The greatest proves those beyond safe.
  [[nodiscard]] float gain_by_high_number() const { return beyond != 0 ? extra_mines.all * shares_most() : 0; }
};

void add_detail(GainFeatures& detail, const Overlap& overlap, float best_so_far) {
  const float low = overlap.gain_by_low_number();
  const float high = overlap.gain_by_high_number();
  const float freed =
      low * static_cast<float>(count_bits(overlap.extra)) + high * static_cast<float>(count_bits(overlap.beyond));
  const bool is_nested = overlap.beyond == 0 && overlap.extra != 0;
  detail = {.clues = detail.clues + 1,
            .by_low_number = std::max(detail.by_low_number, low),
            .by_high_number = std::max(detail.by_high_number, high),
            .second = std::max(detail.second, std::min(low + high, best_so_far)),
            .squares_freed = std::max(detail.squares_freed, freed),
            .mines_found = std::max(detail.mines_found, static_cast<float>(is_nested) * overlap.extra_mines.all)};
}

class Prospector {
 public:
  Prospector(Spot spot, const Survey& survey, GainFeatures* detail)
      : survey_(survey),
        detail_(detail),
        spot_(spot),
        stride_(survey.grid().stride()),
        unsure_(survey.unsure().window_at<3>(spot) & ~bit(window::centre)),
        around_(unsure_ & window::ring(window::centre)) {}

  Prospect run() {
    for (const int place : Bits(around_)) {
      add_neighbour(spot_ + window::step(place, stride_));
    }
    if (prospect_.inner_neighbours < prospect_.neighbours) {
      compare_with_clues();
    }
    conclude();
    return prospect_;
  }

 private:
  void add_neighbour(Spot neighbour) {
    const float risk = survey_.risk(neighbour);
    ++prospect_.neighbours;
    prospect_.inner_neighbours += static_cast<int>(survey_.frontier().group_of[neighbour] == Graph::interior);
    prospect_.mean += risk;
    prospect_.variance += risk * (1 - risk);
    prospect_.lowest = std::min(prospect_.lowest, risk);
    prospect_.highest = std::max(prospect_.highest, risk);
    prospect_.zero *= 1 - risk;
  }

  void compare_with_clues() {
    for (const int place : Bits(survey_.position().clues().window_at<2>(spot_))) {
      if ((around_ & window::ring(place)) != 0) {
        compare_with(place);
      }
    }
  }

  [[nodiscard]] Spread spread_of(Word places) const {
    Spread spread;
    for (const int place : Bits(places)) {
      const float risk = survey_.risk(spot_ + window::step(place, stride_));
      spread = {spread.mean + risk, spread.none * (1 - risk), spread.all * risk};
    }
    return spread;
  }

  [[nodiscard]] Overlap overlap_with(Word theirs, bool touches) const {
    Overlap overlap{.beyond = theirs & ~around_,
                    .extra = around_ & ~theirs,
                    .beyond_mines = spread_of(theirs & ~around_),
                    .extra_mines = spread_of(around_ & ~theirs),
                    .own_risk = touches ? survey_.risk(spot_) : 0};
    // The risks around a clue add up to a whole number, which spares looking for the mines that counting has found.
    const float shared = prospect_.mean - overlap.extra_mines.mean;
    overlap.need = static_cast<int>(2 * (shared + overlap.beyond_mines.mean + overlap.own_risk) + 1) / 2;
    return overlap;
  }

  void compare_with(int place) {
    const Word theirs = unsure_ & window::ring(place);
    const bool touches = has_bit(window::ring(window::centre), place);
    const Overlap overlap = overlap_with(theirs, touches);
    add_gain(overlap);
    prospect_.zero *= static_cast<float>(overlap.need <= count_bits(overlap.beyond));
    prospect_.cornered_clues += static_cast<int>(touches && overlap.need == count_bits(theirs));
    if (overlap.beyond == 0) {
      add_nested(overlap);
    }
  }

  void add_gain(const Overlap& overlap) {
    if (detail_ != nullptr) {
      add_detail(*detail_, overlap, prospect_.gain);
    }
    const float gain = overlap.gain_by_low_number() + overlap.gain_by_high_number();
    prospect_.gain = std::max(prospect_.gain, gain);
    prospect_.gain_sum += gain;
  }

  void add_nested(const Overlap& overlap) {
    ++prospect_.nested_clues;
    prospect_.fewest_extra = std::min(prospect_.fewest_extra, count_bits(overlap.extra));
    if (overlap.extra != 0) {
      prospect_.alike = std::max(prospect_.alike, overlap.extra_mines.none + overlap.extra_mines.all);
    }
  }

  void conclude() {
    prospect_.dead = around_ == 0 || prospect_.fewest_extra == 0;
    prospect_.zero *= static_cast<float>(around_ != 0);
    prospect_.gain = prospect_.dead ? 0 : std::min(1.0F, std::max(prospect_.gain, prospect_.zero));
  }

  const Survey& survey_;
  GainFeatures* detail_;
  Spot spot_;
  int stride_;
  Word unsure_;
  Word around_;
  Prospect prospect_;
};

}  // namespace

Prospect prospect_of(Spot spot, const Survey& survey) { return Prospector(spot, survey, nullptr).run(); }

Prospect prospect_of(Spot spot, const Survey& survey, GainFeatures& detail) {
  detail = {};
  return Prospector(spot, survey, &detail).run();
}

}  // namespace minesweeper
