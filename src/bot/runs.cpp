#include "bot/runs.hpp"

#include <algorithm>

namespace minesweeper {

std::span<const Runs::Run> Runs::of(const SpotSet& set) {
  runs_.clear();
  above_ = 0;
  set.for_each_word([&](int index) {
    for (Word rest = set.word(index); rest != 0;) {
      // Adding the lowest bit carries through its run, and clears it.
      const Word later = rest & (rest + bit(*Bits(rest)));
      add(index, rest ^ later, set.stride());
      rest = later;
    }
  });
  for (Run& run : runs_) {
    run.part = runs_[run.part].part;
  }
  return runs_;
}

void Runs::add(int word, Word bits, int stride) {
  const auto run = static_cast<int>(runs_.size());
  const Spot first = word * 64 + *Bits(bits);
  const bool continues_across_words = run > 0 && runs_.back().last + 1 == first;
  runs_.push_back({word, bits, first, first + count_bits(bits) - 1, run - static_cast<int>(continues_across_words)});
  link_to_row_above(run, stride);
}

// The margin keeps a run from seeming to touch one at the far end of another row. The run itself ends both loops.
void Runs::link_to_row_above(int run, int stride) {
  while (runs_[above_].last + stride + 1 < runs_[run].first) {
    ++above_;
  }
  for (int other = above_; runs_[other].first + stride - 1 <= runs_[run].last; ++other) {
    link(run, other);
  }
}

int Runs::root_of(int run) {
  while (runs_[run].part != run) {
    run = runs_[run].part;
  }
  return run;
}

void Runs::link(int one, int other) {
  const int one_root = root_of(one);
  const int other_root = root_of(other);
  const int root = std::min(one_root, other_root);
  runs_[one].part = runs_[one_root].part = runs_[other_root].part = root;
}

}  // namespace minesweeper
