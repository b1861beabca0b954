#pragma once

#include <string>

namespace minesweeper::play {

enum class Sound { ping, explosion };

/// The sound, synthesised, as the bytes of a WAV file.
std::string wav_of(Sound sound);

}  // namespace minesweeper::play
