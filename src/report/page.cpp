#include "report/page.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>
#include <utility>

#include "minesweeper/render/caption.hpp"
#include "minesweeper/solver/odds.hpp"
#include "page_parts.hpp"
#include "render/faces.hpp"
#include "render/words.hpp"
#include "report/json.hpp"
#include "report/verdict_text.hpp"

namespace minesweeper {
namespace {

// Risks go to the page in thousandths, or as one of these.
constexpr int no_risk = -1;
constexpr int usual_risk = -2;

/// Only a certainty is 0 or 1000.
int in_thousandths(double risk) {
  const auto rounded = static_cast<int>(std::lround(1000 * risk));
  return risk == std::floor(risk) ? rounded : std::clamp(rounded, 1, 999);
}

int commonest(const std::vector<int>& risks) {
  std::map<int, int> counts;
  std::ranges::for_each(risks, [&](int risk) { counts[risk] += static_cast<int>(risk != no_risk); });
  return std::ranges::max_element(counts, {}, &std::pair<const int, int>::second)->first;
}

/// Writes each position as its changes from the one before. Most squares share one risk, which moves at every step,
/// so it is given once.
class FrameWriter {
 public:
  explicit FrameWriter(Size size) : squares_(squares_of(size)), cells_(size.area()), risks_(size.area()) {}

  Json frame(const Board& board) {
    weigh(board);
    const int usual = commonest(risks_);
    const Faces faces = faces_of(board);
    Json changes = Json::array();
    for (std::size_t index = 0; index < squares_.size(); ++index) {
      const char face = faces[squares_[index].row][squares_[index].column];
      note(index, {face, risks_[index] == usual ? usual_risk : risks_[index]}, changes);
    }
    return {{"changes", std::move(changes)}, {"usual", usual}, {"exact", exact_}};
  }

 private:
  using Cell = std::pair<char, int>;

  void weigh(const Board& board) {
    if (board.is_over() || board.view().open_count() == 0) {
      std::ranges::fill(risks_, no_risk);
      exact_ = true;
      return;
    }
    const Odds odds(board.view());
    exact_ = odds.exact();
    std::ranges::transform(squares_, risks_.begin(), [&](Square square) {
      const auto risk = odds.risk(square);
      return risk ? in_thousandths(*risk) : no_risk;
    });
  }

  void note(std::size_t index, Cell cell, Json& changes) {
    if (std::exchange(cells_[index], cell) != cell) {
      changes.push_back({index, std::string(1, cell.first), cell.second});
    }
  }

  std::vector<Square> squares_;
  std::vector<Cell> cells_;
  std::vector<int> risks_;
  bool exact_ = true;
};

Json stop_json(const Stop& stop) {
  return {{"caption", describe(stop.move)}, {"remark", stop.remark},
          {"squares", stop.move.squares},   {"clues", stop.clues},
          {"guess", stop.is_guess},         {"better", or_null(stop.better)}};
}

Json page_verdict(const Loss& loss) {
  return {{"name", name_of(loss.judgement.verdict)},
          {"text", verdict_text(loss.position, loss.judgement)},
          {"proof", proof_steps(loss.position, loss.judgement.proof)}};
}

Json page_data(const Tour& tour) {
  Board board = tour.board;
  FrameWriter writer(board.size());
  Json frames = Json::array({writer.frame(board)});
  Json moves = Json::array();
  for (const Stop& stop : tour.stops) {
    board.apply(stop.move);
    moves.push_back(stop_json(stop));
    frames.push_back(writer.frame(board));
  }
  Json json;
  json["title"] = tour.title;
  json["facts"] = tour.facts;
  json["rows"] = board.size().rows;
  json["columns"] = board.size().columns;
  json["result"] = name_of(board.result());
  json["verdict"] = tour.loss ? page_verdict(*tour.loss) : Json();
  json["moves"] = std::move(moves);
  json["frames"] = std::move(frames);
  return json;
}

/// JSON with no `<`, so that no text in it can end its script element.
std::string inert(std::string_view json) {
  std::string text;
  for (const char byte : json) {
    text += byte == '<' ? "\\u003c" : std::string(1, byte);
  }
  return text;
}

}  // namespace

std::string page_of(const Tour& tour) {
  return std::string(page_parts::before_game).append(inert(json_line(page_data(tour)))).append(page_parts::after_game);
}

}  // namespace minesweeper
