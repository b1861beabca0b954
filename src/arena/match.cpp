#include "arena/match.hpp"

#include <memory>
#include <utility>

#include "arena/pipeline.hpp"
#include "arena/protocol.hpp"

namespace minesweeper::arena {
namespace {

/// One thread's contestants, who play each game in turn.
class MatchTable {
 public:
  MatchTable(MatchSummary& summary, StopFlag& stop, const MatchListener& listener)
      : summary_(summary), stop_(stop), listener_(listener) {
    for (const Entrant& entrant : summary.settings.entrants) {
      contestants_.push_back(seat(entrant, summary.settings.conditions, stop));
    }
  }

  Entry play(const Game& game) {
    Round round{game.index, game.seed, {}};
    for (const std::unique_ptr<Contestant>& contestant : contestants_) {
      round.scores.push_back(contestant->play(game));
    }
    return std::bind_front(&MatchTable::enter, this, std::move(round));
  }

 private:
  // Rounds that other threads finished after the deciding one do not count, or the result would depend on the threads.
  void enter(const Round& round) {
    if (summary_.decision() != Decision::undecided) {
      return;
    }
    summary_.standings.add(round);
    listener_(round);
    if (summary_.decision() != Decision::undecided) {
      stop_.raise();
    }
  }

  MatchSummary& summary_;
  StopFlag& stop_;
  const MatchListener& listener_;
  std::vector<std::unique_ptr<Contestant>> contestants_;
};

Crew crew_for(const MatchSettings& settings, int threads) {
  // A round that waits for its turn holds its dialogue.
  return settings.conditions.keeps_dialogue ? Crew{.threads = threads, .lead = 8} : Crew{.threads = threads};
}

}  // namespace

Decision MatchSummary::decision() const {
  return settings.sprt ? settings.sprt->decide(standings.pairing(0, 1)) : Decision::undecided;
}

std::string MatchSummary::name_of(std::size_t player) const {
  const std::string& given = standings.players.at(player).name;
  return protocol::cleaned(given.empty() ? settings.entrants.at(player).command : given);
}

MatchSummary& MatchSummary::operator+=(const MatchSummary& other) {
  standings += other.standings;
  return *this;
}

MatchSummary play_match(Schedule& schedule, const MatchSettings& settings, int threads, StopFlag& stop,
                        const MatchListener& listener) {
  MatchSummary summary{{}, settings, false, Standings(settings.entrants.size())};
  const bool whole = play_in_order(schedule, crew_for(settings, threads), stop, [&]() -> Table {
    return std::bind_front(&MatchTable::play, std::make_shared<MatchTable>(summary, stop, listener));
  });
  summary.plan = schedule.plan();
  summary.partial = !whole && summary.decision() == Decision::undecided;
  return summary;
}

}  // namespace minesweeper::arena
