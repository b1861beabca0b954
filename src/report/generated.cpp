#include "report/generated.hpp"

#include <array>

#include "minesweeper/domain/bbbv.hpp"
#include "render/faces.hpp"
#include "report/json.hpp"

namespace minesweeper {

std::string generated_json(const GradedLayout& board, Square start, std::uint64_t seed) {
  static constexpr std::array grade_names{"clue", "clues", "count"};
  return json_line({{"rows", board.layout.size().rows},
                    {"columns", board.layout.size().columns},
                    {"mines", board.layout.mine_count()},
                    {"start", start},
                    {"bbbv", bbbv(board.layout)},
                    {"grade", board.grade ? Json(grade_names.at(static_cast<std::size_t>(*board.grade))) : Json()},
                    {"seed", std::to_string(seed)},
                    {"layout", faces_of(board.layout)}});
}

}  // namespace minesweeper
