#include "bot/player.hpp"

#include "bot/brain.hpp"

namespace minesweeper {

class Player::Mind : public Brain {
 public:
  using Brain::Brain;
};

Player::Player(Strength strength) : mind_(std::make_unique<Mind>(strength)) {}
Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

void Player::begin(const View& view) { mind_->begin(view); }

Turn Player::next(const View& view) { return mind_->next(view); }

}  // namespace minesweeper
