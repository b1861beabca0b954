#include <algorithm>
#include <cstddef>
#include <iterator>

#include "render/words.hpp"
#include "report/json_values.hpp"
#include "report/review/review_report.hpp"
#include "report/step_json.hpp"
#include "review/commentary.hpp"

namespace minesweeper {
namespace {

Json better_move_json(const Judgement& judgement) {
  if (const auto& better = judgement.better) {
    return {{"square", better->square}, {"risk", better->risk}, {"win_chance", or_null(better->win_chance)}};
  }
  return nullptr;
}

Json move_verdict_json(const ReviewedMove& move, const Judgement& judgement) {
  return move.is_fatal || move.is_mistake() ? Json(name_of(judgement.verdict)) : Json();
}

class ReviewJson {
 public:
  ReviewJson(const Review& review, Language language)
      : review_(review), language_(language), comments_(comment_on_risky_moves(review)) {}

  [[nodiscard]] Json moves() const {
    Json moves = Json::array();
    for (std::size_t index = 0; index < review_.moves.size(); ++index) {
      moves.push_back(move(index));
    }
    return moves;
  }

  [[nodiscard]] Json fatal_move(const Judgement& judgement) const {
    const Commentary& commentary = comments_.rbegin()->second;
    Json sentences = Json::array();
    for (const WorkedProof& worked : commentary.proofs) {
      sentences.push_back(proof_paragraph(worked).in(language_));
    }
    return {{"square", judgement.played.square},
            {"wrong_flags", judgement.wrong_flags},
            {"text", commentary.remark.in(language_)},
            {"proof", sentences},
            {"proofs", proofs(commentary)}};
  }

 private:
  [[nodiscard]] Json move(std::size_t index) const {
    const ReviewedMove& move = review_.moves[index];
    Json json{{"action", name_of(move.played.action)},
              {"square", move.played.square},
              {"risk", or_null(move.hazard.risk)},
              {"exact", move.hazard.exact},
              {"time_ms", review_.game.time_ms ? Json(move.played.time_ms) : Json()}};
    if (move.is_risky()) {
      json.update(judgement_of(index));
    }
    return json;
  }

  [[nodiscard]] Json judgement_of(std::size_t index) const {
    const ReviewedMove& move = review_.moves[index];
    Json json{{"better", nullptr}, {"verdict", nullptr}};
    if (move.judgement) {
      json["better"] = better_move_json(*move.judgement);
      json["verdict"] = move_verdict_json(move, *move.judgement);
      json["text"] = remark_and_comparison(comments_.at(index)).in(language_);
      json["proofs"] = proofs(comments_.at(index));
    }
    return json;
  }

  /// Proofs have their own words.
  static Text remark_and_comparison(const Commentary& commentary) {
    std::vector<Text> parts{commentary.remark};
    if (commentary.proofs.empty()) {
      std::ranges::transform(commentary.passages, std::back_inserter(parts), &Passage::words);
    }
    return joined(parts);
  }

  [[nodiscard]] Json proofs(const Commentary& commentary) const {
    Json list = Json::array();
    for (const WorkedProof& worked : commentary.proofs) {
      list.push_back(proof_json(worked, language_));
    }
    return list;
  }

  const Review& review_;
  Language language_;
  std::map<std::size_t, Commentary> comments_;
};

}  // namespace

std::string review_json(const std::string& file, const Review& review, Language language) {
  const Recording& game = review.game;
  const ReviewJson parts(review, language);
  Json json;
  json["file"] = file;
  json["player"] = game.player;
  json["rows"] = game.layout.size().rows;
  json["columns"] = game.layout.size().columns;
  json["mines"] = game.layout.mine_count();
  json["result"] = name_of(review.result);
  json["bbbv"] = review.bbbv;
  json["bbbv_solved"] = review.bbbv_solved;
  json["time_ms"] = or_null(game.time_ms);
  json["bbbv_per_second"] = or_null(review.bbbv_per_second());
  json["clicks"] = game.clicks.total();
  json["efficiency"] = or_null(review.efficiency());
  json["guesses"] = review.guesses();
  json["unjudged_guesses"] = review.unjudged_guesses();
  json["survival"] = review.survival();
  json["exact"] = review.exact();
  json["verdict"] = review.loss ? Json(name_of(review.loss->judgement.verdict)) : Json();
  json["fatal"] = review.loss ? parts.fatal_move(review.loss->judgement) : Json();
  json["moves"] = parts.moves();
  return json::line_of(json);
}

}  // namespace minesweeper
