#include "report/json.hpp"

namespace minesweeper {

void to_json(Json& json, const Square& square) { json = Json::array({square.row, square.column}); }

std::string json_line(const Json& json) { return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n'; }

}  // namespace minesweeper
