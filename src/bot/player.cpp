#include "bot/player.hpp"

#include "solver/solver.hpp"

namespace minesweeper {

class Player::Mind {
 public:
  void begin(const View& view) { solver_.begin(view); }

  Turn next(const View& view) {
    const auto safe = solver_.safe_spots(view, Depth::count);
    if (!safe.empty()) {
      return {safe};
    }
    guess_ = {};
    guess_.risk = 1;
    guess_.exact = solver_.layouts().has_value();
    solver_.position().undecided().for_each([this](Spot spot) {
      if (solver_.risk(spot) < guess_.risk) {
        guess_.spot = spot;
        guess_.risk = solver_.risk(spot);
      }
    });
    return {std::span(&guess_.spot, 1), &guess_};
  }

 private:
  Solver solver_;
  Guess guess_;
};

Player::Player(Strength /*strength*/) : mind_(std::make_unique<Mind>()) {}
Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

void Player::begin(const View& view) { mind_->begin(view); }

Turn Player::next(const View& view) { return mind_->next(view); }

}  // namespace minesweeper
