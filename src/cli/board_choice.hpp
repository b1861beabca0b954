#pragma once

#include "cli/command.hpp"
#include "minesweeper/domain/deal.hpp"
#include "render/log.hpp"

namespace minesweeper::cli {

/// The one layout that a command is to play.
struct ChosenBoard {
  Layout layout;
  Square start;
  Origin origin;
};

/// `setup_options`, --seed and --board.
Options board_options(FirstClick default_rule);
/// Reads the layout of --board, or else deals one.
ChosenBoard read_board(const Arguments& arguments, FirstClick default_rule);

}  // namespace minesweeper::cli
