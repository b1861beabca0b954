#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "play/best_times.hpp"
#include "play/record.hpp"
#include "play/settings.hpp"

/// The stored formats, which docs/play.md describes. A reader throws NewerVersion, or some other exception if the
/// document is damaged.
namespace minesweeper::play {

class NewerVersion : public std::runtime_error {
 public:
  NewerVersion() : std::runtime_error("a newer version wrote this document") {}
};

std::string document_of(const Settings& settings);
std::string document_of(const BestTimes& times);
std::string document_of(const std::vector<Record>& games);

void read_document(const std::string& document, Settings& settings);
void read_document(const std::string& document, BestTimes& times);
void read_document(const std::string& document, std::vector<Record>& games);

}  // namespace minesweeper::play
