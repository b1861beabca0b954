#include "bot/features/square.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper {
namespace {

float as_float(int count) { return static_cast<float>(count); }
float size_of(Word places) { return as_float(count_bits(places)); }

/// Some squares' mines, taking the squares as independent.
struct MineStats {
  float mean = 0;
  float none = 1;
  float all = 1;
};

/// How a clue's undecided squares lie against the neighbours of the square to open.
struct Overlap {
  /// The squares that only the clue touches, and those that only the square touches.
  Word beyond = 0;
  Word extra = 0;
  MineStats beyond_mines;
  MineStats extra_mines;
  /// The mines that the clue needs, and the square's own risk if the clue touches it.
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
  const float freed = low * size_of(overlap.extra) + high * size_of(overlap.beyond);
  const bool is_nested = overlap.beyond == 0 && overlap.extra != 0;
  detail = {.clues = detail.clues + 1,
            .by_low_number = std::max(detail.by_low_number, low),
            .by_high_number = std::max(detail.by_high_number, high),
            .second = std::max(detail.second, std::min(low + high, best_so_far)),
            .squares_freed = std::max(detail.squares_freed, freed),
            .mines_found = std::max(detail.mines_found, is_nested ? overlap.extra_mines.all : 0)};
}

/// The innermost loop of the features, so it counts and multiplies by conditions in place of branching on them.
class InfoEstimator {
 public:
  InfoEstimator(Spot spot, const FeatureContext& context, GainFeatures* detail)
      : context_(context),
        detail_(detail),
        spot_(spot),
        stride_(context.grid().stride()),
        near_(spot, context),
        info_{.neighbours = count_bits(near_.neighbours),
              .interior_neighbours = count_bits(near_.neighbours & near_.interior),
              .zero = indicator(near_.neighbours != 0),
              .undecided_near = near_.undecided_near(),
              .interior_near = count_bits(near_.interior),
              .clues_near = count_bits(near_.clues),
              .dead = near_.is_dead()} {}

  InfoEstimate run() {
    for (const int place : Bits(near_.neighbours)) {
      add_neighbour(context_.risk(spot_ + window::step(place, stride_)), indicator(has_bit(near_.unknown, place)));
    }
    for (const int place : Bits(near_.sharing_clues())) {
      compare_with(place);
    }
    conclude();
    return info_;
  }

 private:
  void add_neighbour(float risk, float is_news) {
    const float news_risk = risk * is_news;
    news_mines_ = {news_mines_.mean + news_risk, news_mines_.none * (1 - news_risk),
                   news_mines_.all * (news_risk + (1 - is_news))};
    info_.news.variance += news_risk * (1 - risk);
    info_.mean += risk;
    info_.variance += risk * (1 - risk);
    info_.lowest = std::min(info_.lowest, risk);
    info_.highest = std::max(info_.highest, risk);
    info_.zero *= 1 - risk;
  }

  [[nodiscard]] MineStats stats_of(Word places) const {
    MineStats stats;
    for (const int place : Bits(places)) {
      const float risk = context_.risk(spot_ + window::step(place, stride_));
      stats = {stats.mean + risk, stats.none * (1 - risk), stats.all * risk};
    }
    return stats;
  }

  [[nodiscard]] Overlap overlap_with(Word theirs, bool touches) const {
    Overlap overlap{.beyond = theirs & ~near_.neighbours,
                    .extra = near_.neighbours & ~theirs,
                    .beyond_mines = stats_of(theirs & ~near_.neighbours),
                    .extra_mines = stats_of(near_.neighbours & ~theirs),
                    .own_risk = touches ? context_.risk(spot_) : 0};
    // The risks around a clue add up to a whole number, which spares looking for the mines that counting has found.
    const float shared = info_.mean - overlap.extra_mines.mean;
    overlap.need = static_cast<int>(2 * (shared + overlap.beyond_mines.mean + overlap.own_risk) + 1) / 2;
    return overlap;
  }

  void compare_with(int place) {
    const Word theirs = near_.undecided & window::ring(place);
    const bool touches = has_bit(window::ring(window::centre), place);
    const Overlap overlap = overlap_with(theirs, touches);
    add_gain(overlap);
    rule_out_zero_if_shared_mine(overlap);
    last_mines_ |= overlap.need == 1 ? theirs : 0;
    add_if_beside(overlap.need, count_bits(theirs), indicator(touches));
    if (overlap.beyond == 0) {
      add_nested(overlap);
    }
  }

  /// A clue that needs more mines than fit beyond the square's neighbours has one among them.
  void rule_out_zero_if_shared_mine(const Overlap& overlap) {
    info_.zero = overlap.need <= count_bits(overlap.beyond) ? info_.zero : 0;
  }

  void add_if_beside(int need, int others, float touches) {
    info_.tight_clues += touches * indicator(need == others);
    info_.news.clue_mates += touches * as_float(others);
    info_.news.densest_clue = std::max(info_.news.densest_clue, touches * as_float(need) / as_float(others));
  }

  void add_gain(const Overlap& overlap) {
    if (detail_ != nullptr) {
      add_detail(*detail_, overlap, info_.gain);
    }
    const float gain = overlap.gain_by_low_number() + overlap.gain_by_high_number();
    info_.gain = std::max(info_.gain, gain);
    info_.gain_sum += gain;
  }

  void add_nested(const Overlap& overlap) {
    ++info_.nested_clues;
    info_.fewest_extra = std::min(info_.fewest_extra, count_bits(overlap.extra));
    if (overlap.extra != 0) {
      info_.alike = std::max(info_.alike, overlap.extra_mines.none + overlap.extra_mines.all);
    }
  }

  void conclude() {
    const Word onward = window::near(near_.unknown) & near_.interior & ~window::near(bit(window::centre));
    info_.news.squares = size_of(near_.unknown);
    info_.news.mean = news_mines_.mean;
    info_.news.all_mines = news_mines_.all;
    info_.news.last_mines = size_of(near_.unknown & last_mines_);
    info_.news.interior_reached = news_mines_.none * size_of(onward);
    info_.news.frontier_freed = news_mines_.none * size_of(near_.unknown & ~near_.interior);
    info_.gain = info_.dead ? 0 : std::min(1.0F, std::max(info_.gain, info_.zero));
  }

  const FeatureContext& context_;
  GainFeatures* detail_;
  Spot spot_;
  int stride_;
  Surroundings near_;
  InfoEstimate info_;
  MineStats news_mines_;
  /// The squares of the clues that need one mine.
  Word last_mines_ = 0;
};

constexpr float same_fraction = 1e-6F;
// Correlated groups lie near each other in the order of the sweep. The limit keeps the work linear.
constexpr int farthest_correlation = 16;

// A group with a whole number of mines is correlated with none, so it gets a fraction that nothing matches.
float fraction_in(const Group& group, int index) {
  const double mines = group.size * group.risk;
  const auto fraction = static_cast<float>(mines - static_cast<int>(mines + same_fraction));
  return fraction < same_fraction ? static_cast<float>(2 + index) : fraction;
}

InfoFeatures info_features(const InfoEstimate& info, float risk) {
  return {.zero = info.zero,
          .mean = info.mean,
          .variance = info.variance,
          .lowest = info.lowest,
          .highest = info.highest,
          .gain = info.gain,
          .log_gain_sum = log_scale(info.gain_sum),
          .surviving_gain = info.gain * (1 - risk),
          .alike = info.alike,
          .neighbours = as_float(info.neighbours),
          .interior_neighbours = as_float(info.interior_neighbours),
          .nested_clues = as_float(info.nested_clues),
          .fewest_extra = as_float(info.fewest_extra),
          .tight_clues = info.tight_clues};
}

PlaceFeatures place_features(Spot spot, const InfoEstimate& info, const FeatureContext& context) {
  const Group& group = context.counter().group_at(context.frontier(), spot);
  const Square square = context.grid().square(spot);
  const int to_row_wall = std::min(square.row, context.grid().size().rows - 1 - square.row);
  const int to_column_wall = std::min(square.column, context.grid().size().columns - 1 - square.column);
  const int to_wall = std::min({to_row_wall, to_column_wall, 3});
  return {.is_interior = indicator(group.size == 0),
          .group_size = as_float(group.size),
          .clues = as_float(group.clue_count),
          .walls = indicator(to_row_wall == 0) + indicator(to_column_wall == 0),
          .wall_distance = as_float(to_wall),
          .undecided_near = as_float(info.undecided_near),
          .interior_near = as_float(info.interior_near),
          .clues_near = as_float(info.clues_near)};
}

RiskFeatures risk_features(Spot spot, const FeatureContext& context, float least_adjusted_risk) {
  const float risk = context.risk(spot);
  const float adjusted_risk = context.adjusted_risk(spot);
  return {risk, adjusted_risk, adjusted_risk - least_adjusted_risk, risk - adjusted_risk};
}

/// The undecided squares, other than its neighbours, that touch one of these.
Word beyond(Word places, const Surroundings& near) { return window::near(places) & near.undecided & ~near.neighbours; }

OutlineFeatures outline_features(Spot spot, const FeatureContext& context) {
  constexpr Word straight = window::ring(window::centre) & ~Word{0x050005} << (window::centre - 9);
  const Surroundings near(spot, context);
  const Word mines = context.board().window_at<2>(spot) & ~context.position().safe().window_at<2>(spot) &
                     ~near.undecided & ~bit(window::centre);
  OutlineFeatures features{
      .undecided_far = size_of(near.undecided),
      .mines_beside = size_of(mines & window::ring(window::centre)),
      .mines_near = size_of(mines),
      .straight = size_of(near.neighbours & straight),
      .pairs = size_of(near.neighbours & near.neighbours >> 1U) + size_of(near.neighbours & near.neighbours >> 8U),
      .at_edge = size_of(near.neighbours & context.edge().window_at<1>(spot)),
      .beyond = size_of(beyond(near.neighbours, near)),
      .fewest_beyond = 5,
      .dead_ends = 0};
  for (const int place : Bits(near.neighbours)) {
    const float onward = size_of(beyond(bit(place), near));
    features.fewest_beyond = std::min(features.fewest_beyond, onward);
    features.dead_ends += indicator(onward <= 1);
  }
  return features;
}

}  // namespace

InfoEstimate estimate_info(Spot spot, const FeatureContext& context, GainFeatures* detail) {
  return InfoEstimator(spot, context, detail).run();
}

void CorrelationReader::find(const FeatureContext& context) {
  const Graph& graph = context.counter().graph();
  correlated_.resize(graph.groups.size());
  for (const int component : context.frontier().components) {
    find_in(graph, graph.components[component].groups);
  }
}

void CorrelationReader::find_in(const Graph& graph, IndexRange groups) {
  for (int one = groups.first; one < groups.last; ++one) {
    correlated_[one] = {.fraction = fraction_in(graph.groups[one], one)};
    for (int other = std::max(groups.first, one - farthest_correlation); other < one; ++other) {
      relate(graph, one, other);
    }
  }
}

void CorrelationReader::relate(const Graph& graph, int one, int other) {
  Correlated& first = correlated_[one];
  Correlated& second = correlated_[other];
  if (std::abs(first.fraction - second.fraction) < same_fraction) {
    first.same += graph.groups[other].size;
    second.same += graph.groups[one].size;
  } else if (std::abs(first.fraction + second.fraction - 1) < same_fraction) {
    first.opposite += graph.groups[other].size;
    second.opposite += graph.groups[one].size;
  }
}

CorrelationFeatures CorrelationReader::read(Spot spot, const FeatureContext& context) const {
  int sum = 0;
  int most = 0;
  for (const int place : Bits(context.undecided().ring_at(spot))) {
    const int squares = count(context.frontier().group_of[spot + window::step(place, context.grid().stride())]);
    sum += squares;
    most = std::max(most, squares);
  }
  const Correlated& own = correlated_[context.frontier().group_of[spot]];
  CorrelationFeatures features{0, 0, 0, log_scale(sum), log_scale(most)};
  if (context.counter().group_at(context.frontier(), spot).size == 1) {
    features.log_same = log_scale(own.same);
    features.log_opposite = log_scale(own.opposite);
  } else {
    features.log_group_correlated = log_scale(own.same + own.opposite);
  }
  return features;
}

BoardFeatures board_features(const FeatureContext& context, float least_adjusted_risk) {
  constexpr float hopeless = 0.6F;
  return {.least_adjusted_risk = std::min(least_adjusted_risk, hopeless),
          .interior_risk = context.interior_risk(),
          .log_bits = log_scale(std::min(context.bits(), 700.0F)),
          .log_frontier = log_scale(std::min(context.frontier().spots.count(), 150))};
}

SquareFeatures square_features(Spot spot, const InfoEstimate& info, const FeatureContext& context,
                               float least_adjusted_risk) {
  return {.risks = risk_features(spot, context, least_adjusted_risk),
          .info = info_features(info, context.risk(spot)),
          .news = info.news,
          .place = place_features(spot, info, context)};
}

GlanceFeatures glance_features(Spot spot, const FeatureContext& context, const BoardFeatures& board,
                               const CorrelationReader& correlations) {
  const Surroundings near(spot, context);
  const Group& group = context.counter().group_at(context.frontier(), spot);
  return {.risks = risk_features(spot, context, board.least_adjusted_risk),
          .neighbours = size_of(near.neighbours),
          .interior_neighbours = size_of(near.neighbours & near.interior),
          .unknown_neighbours = size_of(near.unknown),
          .group_size = as_float(group.size),
          .clues = as_float(group.clue_count),
          .sharing_clues = size_of(near.sharing_clues()),
          .undecided_near = as_float(near.undecided_near()),
          .interior_near = size_of(near.interior),
          .log_correlated = log_scale(correlations.count(context.frontier().group_of[spot])),
          .beyond = size_of(beyond(near.neighbours, near)),
          .interior_risk = board.interior_risk,
          .log_bits = board.log_bits};
}

RankFeatures rank_features(Spot spot, const FeatureContext& context, const BoardFeatures& board,
                           const CorrelationReader& correlations) {
  GainFeatures gain{};
  const InfoEstimate info = estimate_info(spot, context, &gain);
  return {square_features(spot, info, context, board.least_adjusted_risk), gain, correlations.read(spot, context),
          outline_features(spot, context), board};
}

}  // namespace minesweeper
