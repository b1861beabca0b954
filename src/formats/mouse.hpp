#pragma once

#include <cstdint>

#include "formats/fault.hpp"
#include "formats/recording.hpp"

namespace minesweeper {

/// The game that a mouse played, by the rules of the ranking programs. Its track keeps the events up to the end of the
/// game, timed from the first opening, with only the actions that RAWVF has.
Recording replay_mouse(Layout layout, const MouseTrack& track);

/// A track that plays the game's moves again, though a replay's floods stop at flags.
MouseTrack track_of_moves(const Recording& game);

/// An event at the centre of a square.
MouseEvent event_at(MouseAction action, Square square, int square_pixels, std::int64_t time_ms);

/// The name of a mode as EVF and RMV number them. Those with other rules for the mouse are a fault.
std::string mode_numbered(int mode, const FileFault& fault);

}  // namespace minesweeper
