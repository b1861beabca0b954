#pragma once

#include "render/log.hpp"

namespace minesweeper {

/// The log for programs: a `start` event, a `move` event for each turn, and an `end` event.
class JsonLog : public Log {
 public:
  explicit JsonLog(FloodRule rule) : rule_(rule) {}

  std::string heading(const Board& board, const Origin& origin) override;
  std::string start(const Board& /*board*/) override { return ""; }
  std::string move(const Board& board, const LoggedTurn& turn) override;
  std::string end(const Board& board) override;

 private:
  FloodRule rule_;
};

}  // namespace minesweeper
