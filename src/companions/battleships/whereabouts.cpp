#include "companions/battleships/whereabouts.hpp"

#include <algorithm>
#include <vector>

namespace battleships {
namespace {

struct WeighedBerth {
  const Berth* berth = nullptr;
  double weight = 0;
};

/// Where one ship may still lie.
struct Suspect {
  std::vector<WeighedBerth> over_hits;
  std::vector<WeighedBerth> in_open_water;
  /// Its place in the account that is being tried. Null while it has no part in the hits.
  WeighedBerth* supposed = nullptr;
  /// The weight of the accounts that leave it in open water.
  double unseen_weight = 0;
};

/// Walks through the accounts of the hits. In each, every hit lies under exactly one ship.
class Inquiry {
 public:
  explicit Inquiry(const Chart& chart) : hits_(list_of(chart.hits())) {
    for (Ship ship = 0; ship < fleet_size; ++ship) {
      list_berths(ship, chart);
    }
    account_for_hits({});
  }

  [[nodiscard]] HeatMap chances_of(Ship ship) const {
    const Suspect& suspect = suspects_.at(ship);
    HeatMap chances{};
    for (const WeighedBerth& place : suspect.over_hits) {
      spread(ship, *place.berth, place.weight / total_weight_, chances);
    }
    const auto places = static_cast<double>(std::max<std::size_t>(suspect.in_open_water.size(), 1));
    const double each = suspect.unseen_weight / total_weight_ / places;
    for (const WeighedBerth& place : suspect.in_open_water) {
      spread(ship, *place.berth, each, chances);
    }
    return chances;
  }

 private:
  static void spread(Ship ship, const Berth& berth, double chance, HeatMap& chances) {
    for (int part = 0; part < ship_classes.at(ship).length; ++part) {
      chances.at(berth.bow + part * berth.step) += chance;
    }
  }

  static bool is_clear_of(const WeighedBerth& place, const Squares& taken) {
    return (place.berth->squares & taken).none();
  }

  static bool could_explain(const WeighedBerth& place, Square hit, const Squares& taken) {
    return place.berth->squares[hit] && is_clear_of(place, taken);
  }

  static double ways_to_lie(const Suspect& suspect, const Squares& taken) {
    const auto is_clear = [&](const WeighedBerth& place) { return is_clear_of(place, taken); };
    return suspect.supposed != nullptr ? 1
                                       : static_cast<double>(std::ranges::count_if(suspect.in_open_water, is_clear));
  }

  static double& weight_of_place(Suspect& suspect) {
    return suspect.supposed != nullptr ? suspect.supposed->weight : suspect.unseen_weight;
  }

  void list_berths(Ship ship, const Chart& chart) {
    for (const Berth& berth : berths_of(ship)) {
      if (chart.allows(ship, berth.squares)) {
        file(suspects_.at(ship), berth, chart);
      }
    }
  }

  static void file(Suspect& suspect, const Berth& berth, const Chart& chart) {
    ((berth.squares & chart.hits()).any() ? suspect.over_hits : suspect.in_open_water).push_back({&berth});
  }

  void account_for_hits(const Squares& taken) {
    const auto hit = std::ranges::find_if(hits_, [&](Square square) { return !taken[square]; });
    if (hit == hits_.end()) {
      record_account(taken);
    } else {
      blame_each_ship(*hit, taken);
    }
  }

  void blame_each_ship(Square hit, const Squares& taken) {
    for (Suspect& suspect : suspects_) {
      if (suspect.supposed == nullptr) {
        blame(suspect, hit, taken);
      }
    }
  }

  void blame(Suspect& suspect, Square hit, const Squares& taken) {
    for (WeighedBerth& place : suspect.over_hits) {
      if (could_explain(place, hit, taken)) {
        suspect.supposed = &place;
        account_for_hits(taken | place.berth->squares);
      }
    }
    suspect.supposed = nullptr;
  }

  // A sunk ship has no berth in open water, so an account that leaves it out weighs nothing.
  void record_account(const Squares& taken) {
    double weight = 1;
    for (const Suspect& suspect : suspects_) {
      weight *= ways_to_lie(suspect, taken);
    }
    for (Suspect& suspect : suspects_) {
      weight_of_place(suspect) += weight;
    }
    total_weight_ += weight;
  }

  std::vector<Square> hits_;
  std::array<Suspect, fleet_size> suspects_;
  double total_weight_ = 0;
};

}  // namespace

Whereabouts whereabouts(const Chart& chart) {
  const Inquiry inquiry(chart);
  Whereabouts chances{};
  for (Ship ship = 0; ship < fleet_size; ++ship) {
    chances.at(ship) = inquiry.chances_of(ship);
  }
  return chances;
}

}  // namespace battleships
