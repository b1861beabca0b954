#pragma once
// The stored JSON files, which docs/play.md describes.

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "play/model/record.hpp"

namespace minesweeper::play {

struct BestTime {
  Rules rules{};
  Millis time{};
  std::uint64_t seed = 0;
  /// As in 2025-01-31.
  std::string date{};

  friend bool operator==(const BestTime&, const BestTime&) = default;
};

/// One for each set of rules, from the fewest mines to the most.
using BestTimes = std::vector<BestTime>;

class NewerVersion : public std::runtime_error {
 public:
  NewerVersion() : std::runtime_error("a newer version wrote it") {}
};

/// A document is not JSON.
class SyntaxError : public std::runtime_error {
 public:
  explicit SyntaxError(std::size_t at) : std::runtime_error("not valid JSON"), line(at) {}

  std::size_t line;
};

std::string document_of(const Settings& settings);
std::string document_of(const BestTimes& times);

// Each throws NewerVersion, or SyntaxError or some other exception if the document is damaged.
void read_document(const std::string& document, Settings& settings);
void read_document(const std::string& document, BestTimes& times);
void read_document(const std::string& document, std::vector<Record>& games);

}  // namespace minesweeper::play
