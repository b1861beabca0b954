#include "bot/features_shape.hpp"

#include <algorithm>

#include "bot/crowd.hpp"
#include "bot/inputs.hpp"

namespace minesweeper {
namespace {

float corners_in(const SpotSet& set, const Grid& grid) {
  const Square last{grid.size().rows - 1, grid.size().columns - 1};
  const std::array<Square, 4> corners{{{0, 0}, {0, last.column}, {last.row, 0}, last}};
  return static_cast<float>(std::ranges::count_if(corners, [&](Square corner) { return set.has(grid.spot(corner)); }));
}

int count_shared(const SpotSet& one, const SpotSet& other) {
  return one.count_where([&](int index) { return one.word(index) & other.word(index); });
}

int count_on_frontier(const SpotSet& set, const Survey& survey) {
  return set.count_where(
      [&](int index) { return set.word(index) & survey.unsure().word(index) & ~survey.inner().word(index); });
}

int outline_of(const SpotSet& set) {
  return set.count_where([&](int index) { return set.word(index) & ~set.word(index, -1); }) +
         set.count_where([&](int index) { return set.word(index) & ~set.word(index, -set.stride()); });
}

}  // namespace

ShapeFeatures ShapeReader::read_shape(const Survey& survey) {
  const SpotSet& inner = survey.inner();
  const int rim = count_shared(inner, survey.rim());
  ShapeFeatures features{};
  features.inner_corners = corners_in(inner, survey.grid());
  features.inner_rim = static_cast<float>(rim);
  features.log_nooks = log_scale(survey.nooks().count());
  features.unsure_corners = corners_in(survey.unsure(), survey.grid());
  features.log_outline = log_scale(outline_of(survey.unsure()));
  features.log_frontier_rim = log_scale(count_on_frontier(survey.rim(), survey));
  source_ = near_ = inner;

  source_.assign([&](int index) { return survey.board().word(index) & ~inner.word(index); });
  near_.assign_near(source_);
  features.log_inner_border = log_scale(count_shared(near_, inner));

  source_.assign([&](int index) {
    return source_.word(index) &
           ~(survey.position().safe().word(index) | survey.unsure().word(index) | survey.safe().word(index));
  });
  near_.assign_near(source_);
  features.log_inner_by_mines = log_scale(count_shared(near_, inner));

  near_.assign_near(survey.unsure());
  features.log_clues = log_scale(count_shared(near_, survey.position().clues()));
  count_narrow_places(survey, features);
  return features;
}

void ShapeReader::count_narrow_places(const Survey& survey, ShapeFeatures& features) {
  source_.assign([&](int index) { return survey.unsure().word(index) | survey.safe().word(index); });
  int dead_ends = 0;
  int passages = 0;
  int corners = 0;
  source_.for_each_word([&](int index) {
    const Word frontier = survey.unsure().word(index) & ~survey.inner().word(index);
    const Crowd covered = frontier != 0 ? crowd_around(source_, survey.grid(), index) : Crowd{};
    dead_ends += count_bits(frontier & ~covered.two);
    passages += count_bits(frontier & covered.two & ~covered.three);
    corners += count_bits(frontier & covered.three & ~covered.four);
  });
  features.log_dead_ends = log_scale(dead_ends);
  features.log_passages = log_scale(passages);
  features.log_corners = log_scale(corners);
}

ReachFeatures ShapeReader::read_reach(const Survey& survey) {
  ReachFeatures features{};
  source_ = near_ = survey.inner();
  source_.assign_near(survey.safe());
  features.log_inner_seen = log_scale(count_shared(source_, survey.inner()));
  features.log_frontier_seen = log_scale(count_on_frontier(source_, survey));
  near_.assign_near(survey.inner());
  const int open_frontier = count_on_frontier(near_, survey);
  features.log_open_frontier = log_scale(open_frontier);
  features.log_closed_frontier = log_scale(count_on_frontier(survey.unsure(), survey) - open_frontier);
  return features;
}

}  // namespace minesweeper
