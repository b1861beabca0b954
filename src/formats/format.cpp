#include "formats/format.hpp"

#include <array>

namespace minesweeper {
namespace {

struct Description {
  std::string_view name;
  std::string_view title;
  Content content;
  bool writable;
};

/// In the order of `Format`.
constexpr std::array<Description, 19> descriptions{{
    {"grid", "a grid of * and .", Content::layout, true},
    {"numbers", "a grid of numbers", Content::layout, true},
    {"mbf", "an MBF board", Content::layout, true},
    {"mbf-hex", "an MBF board in hex", Content::layout, true},
    {"pttacg", "a PTTACG link", Content::layout, true},
    {"tatham", "a Tatham game ID", Content::layout, true},
    {"mine", "a .mine position", Content::position, true},
    {"analysis", "an analysis link", Content::position, false},
    {"board", "a Metasweeper .board", Content::position, false},
    {"minesweepr", "a minesweepr position", Content::position, false},
    {"printed", "a printed board", Content::position, false},
    {"typed", "a typed position", Content::position, false},
    {"avf", "an AVF replay", Content::game, false},
    {"evf", "an EVF replay", Content::game, false},
    {"evfs", "a bundle of EVF replays", Content::game, false},
    {"rmv", "an RMV replay", Content::game, false},
    {"rawvf", "a RAWVF replay", Content::game, true},
    {"script", "a command file", Content::game, true},
    {"log", "a JSON log", Content::game, false},
}};

const Description& description_of(Format format) { return descriptions.at(static_cast<std::size_t>(format)); }

}  // namespace

std::string_view format_name(Format format) { return description_of(format).name; }

std::string_view format_title(Format format) { return description_of(format).title; }

Content content_of(Format format) { return description_of(format).content; }

bool is_replay(Format format) { return format >= Format::avf && format <= Format::rawvf; }

FormatNames readable_formats() {
  FormatNames names;
  names.reserve(descriptions.size());
  for (const Description& description : descriptions) {
    names.emplace_back(description.name, static_cast<Format>(names.size()));
  }
  return names;
}

FormatNames writable_formats() {
  FormatNames names = readable_formats();
  std::erase_if(names, [](const auto& entry) { return !description_of(entry.second).writable; });
  return names;
}

FormatNames layout_formats() {
  FormatNames names = writable_formats();
  std::erase_if(names, [](const auto& entry) { return content_of(entry.second) != Content::layout; });
  return names;
}

}  // namespace minesweeper
