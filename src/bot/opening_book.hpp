#pragma once

#include <vector>

#include "bot/guess.hpp"
#include "minesweeper/domain/view.hpp"
#include "solver/bits.hpp"

namespace minesweeper {

/// A hash of all that a guess depends on: the size, the total and the open numbers, in any order.
Word fingerprint(const View& view);

/// Remembers the guesses made early in a game, where the same few positions come up again and again. A guess depends
/// on the view alone, so the book changes the pace and never the move.
class OpeningBook {
 public:
  template <class Think>
  Guess recall_or(const View& view, Think think) {
    if (view.open_count() > most_open_squares) {
      return think();
    }
    const Word key = fingerprint(view);
    Entry& entry = entry_for(key);
    if (entry.key != key) {
      entry = {key, think()};
    }
    return entry.guess;
  }

 private:
  static constexpr int most_open_squares = 24;

  struct Entry {
    Word key = 0;
    Guess guess;
  };

  Entry& entry_for(Word key);

  std::vector<Entry> entries_;
  std::size_t look_ups_ = 0;
};

}  // namespace minesweeper
