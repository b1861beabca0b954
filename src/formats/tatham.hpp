#pragma once

#include <string>
#include <string_view>

#include "formats/fault.hpp"
#include "formats/field.hpp"

// A game ID of Simon Tatham's Mines: `COLUMNSxROWS[nMINES][a]:[COLUMN,ROW,][m|u]HEX`, bare or at the end of a link.
namespace minesweeper {

/// True also for an ID that holds only a random seed, which `decode_tatham` refuses.
bool is_tatham(std::string_view line);
Field decode_tatham(std::string_view line, const FileFault& fault);
/// Masked, as the game writes it, so that a shared ID does not give its mines away.
std::string write_tatham(const Field& field);

}  // namespace minesweeper
