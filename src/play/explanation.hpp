#pragma once

#include "minesweeper/bot/bot.hpp"
#include "play/text.hpp"
#include "render/argument.hpp"

// Shorter than the log's sentences, and in both languages: a player sees the squares and the clues marked.
namespace minesweeper::play {

bool is_proof(ReasonKind kind);

Text text_of(const Reasoning& reasoning);

/// The move, which opens or flags, and why.
Text explanation_of(const Decision& decision, const View& view);

}  // namespace minesweeper::play
