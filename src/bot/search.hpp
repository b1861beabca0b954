#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "bot/agenda.hpp"
#include "bot/lookahead.hpp"
#include "bot/perfect_play.hpp"

namespace minesweeper {

/// Best-first expectimax. It looks one move ahead from each candidate. Then, while the agenda has a leaf that might
/// change the choice, it plays the best move there, and puts that move's value in place of the net's.
class Search {
 public:
  Search(const Nets& nets, const Tactics& tactics) : nets_(nets), tactics_(tactics), lookahead_(nets) {}

  /// Sets each candidate's chance to win, and sorts them, best first. It leaves the census's risks stale. False if
  /// counting would pass its work budget.
  bool rate(std::span<Candidate> candidates, Census& census, const Frontier& frontier, Count layouts);

 private:
  bool look_ahead(std::span<Candidate> candidates, const Lookahead::Visit& visit);
  void deepen(std::span<Candidate> candidates, const Position& root);
  void expand(Agenda::Item item, Candidate& candidate, const Position& root);
  std::optional<Candidate> best_move(int node);
  std::optional<Candidate> best_counted_move(const Lookahead::Visit& visit);
  std::optional<PerfectPlay> small_endgame(Count layouts);
  std::span<Candidate> moves(const SearchTree::Node& node);
  std::span<Candidate> guesses(Count layouts);
  std::span<Candidate> only(Spot spot);
  [[nodiscard]] std::int64_t work() const;

  const Nets& nets_;
  const Tactics& tactics_;
  Census* census_ = nullptr;
  SearchTree tree_;
  Agenda agenda_;
  Lookahead lookahead_;
  PerfectPlayer perfect_;
  /// The leaf that is being expanded.
  Position position_;
  Frontier frontier_;
  Survey survey_;
  Shortlist shortlist_;
  Candidate only_move_;
};

}  // namespace minesweeper
