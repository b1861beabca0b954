#include "arena/contestant.hpp"

#include <utility>

#include "arena/bot_game.hpp"
#include "arena/command_line.hpp"
#include "bot/player.hpp"

namespace minesweeper::arena {
namespace {

class BuiltinContestant final : public Contestant {
 public:
  BuiltinContestant(Strength strength, const StopFlag& stop) : player_(strength), stop_(stop) {}

  Score play(const Game& game) override {
    Score score;
    score.won = play_game(player_, game, stop_).won;
    return score;
  }

 private:
  Player player_;
  const StopFlag& stop_;
};

class OutsideContestant final : public Contestant {
 public:
  OutsideContestant(const std::string& command, const Conditions& conditions, const StopFlag& stop)
      : command_(split_command(command)), conditions_(conditions), stop_(stop) {}

  ~OutsideContestant() override {
    if (referee_) {
      referee_->dismiss();
    }
  }

  Score play(const Game& game) override {
    Score score;
    transcript_.make_room(room_for(game));
    try {
      score.won = wins(game);
    } catch (const Foul& foul) {
      score.foul = foul;
    }
    score.name = name_;
    score.dialogue = transcript_.take();
    return score;
  }

 private:
  // Enough for every square to be opened and seen, and a mebibyte of chatter.
  [[nodiscard]] std::size_t room_for(const Game& game) const {
    return conditions_.keeps_dialogue ? (1U << 20U) + 40U * game.layout.size().area() : 0;
  }

  // The referee is put back only after a clean game, so that any exception ends the process.
  bool wins(const Game& game) {
    std::unique_ptr<Referee> referee = referee_ ? std::move(referee_) : start();
    const bool won = referee->play(game);
    referee_ = std::move(referee);
    return won;
  }

  std::unique_ptr<Referee> start() {
    auto referee = std::make_unique<Referee>(command_, conditions_.limits, transcript_, stop_);
    name_ = referee->greet();
    return referee;
  }

  std::vector<std::string> command_;
  Conditions conditions_;
  const StopFlag& stop_;
  Transcript transcript_;
  std::unique_ptr<Referee> referee_;
  std::string name_;
};

}  // namespace

std::unique_ptr<Contestant> seat(const Entrant& entrant, const Conditions& conditions, const StopFlag& stop) {
  if (entrant.builtin) {
    return std::make_unique<BuiltinContestant>(*entrant.builtin, stop);
  }
  return std::make_unique<OutsideContestant>(entrant.command, conditions, stop);
}

}  // namespace minesweeper::arena
