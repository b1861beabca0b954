#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "support/json/json.hpp"
#include "web/door.hpp"

namespace minesweeper::testing {

using json::Document;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// Asks as the page does.
class WebDoor : public ::testing::Test {
 protected:
  Document ask(const std::string& what, std::map<std::string, std::string> words, const std::string& bytes = "") {
    words["ask"] = what;
    words.try_emplace("name", "file");
    const auto note = [this](int done, int whole) { progress.emplace_back(done, whole); };
    return Document::parse(door.answer(Document(words).dump(), bytes, note));
  }

  static std::string text(const Document& value) { return value.get<std::string>(); }

  web::Door door;
  std::vector<std::pair<int, int>> progress;
};

}  // namespace minesweeper::testing
