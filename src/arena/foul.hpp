#pragma once

#include <stdexcept>
#include <string>

namespace minesweeper::arena {

enum class Fault { illegal, timeout, crash };

/// What costs a player its game. The message says what the player did, and is safe to print.
class Foul : public std::runtime_error {
 public:
  Foul(Fault fault, const std::string& account) : std::runtime_error(account), fault_(fault) {}

  [[nodiscard]] Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

}  // namespace minesweeper::arena
