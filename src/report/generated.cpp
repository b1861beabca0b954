#include "report/generated.hpp"

#include <array>

#include "minesweeper/domain/bbbv.hpp"
#include "render/faces.hpp"
#include "report/json.hpp"

namespace minesweeper {

std::string generated_json(const GradedLayout& board, Square start, std::uint64_t seed) {
  static constexpr std::array grade_names{"clue", "clues", "count"};
  Json json;
  json["rows"] = board.layout.size().rows;
  json["columns"] = board.layout.size().columns;
  json["mines"] = board.layout.mine_count();
  json["start"] = start;
  json["bbbv"] = bbbv(board.layout);
  json["grade"] = board.grade ? Json(grade_names.at(static_cast<std::size_t>(*board.grade))) : Json();
  json["seed"] = std::to_string(seed);
  json["layout"] = faces_of(board.layout);
  return json_line(json);
}

}  // namespace minesweeper
