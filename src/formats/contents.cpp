#include "formats/contents.hpp"

#include <algorithm>
#include <utility>

namespace minesweeper {
namespace {

constexpr std::size_t heaviest_contents = 100'000'000;

std::optional<Square> first_opening(const std::vector<RecordedMove>& moves) {
  const auto move = std::ranges::find(moves, Action::open, &RecordedMove::action);
  return move == moves.end() ? std::nullopt : std::optional(move->square);
}

}  // namespace

void FileContents::add(Field field, const FileFault& fault) {
  weight += sizeof(Field) + field.layout.grid().spot_count();
  fault.unless(weight <= heaviest_contents, "the layouts so far pass the limit of 100 MB in memory");
  fields.push_back(std::move(field));
}

void FileContents::add(Recording game, std::optional<Square> start) {
  fields.push_back({game.layout, start ? start : first_opening(game.moves)});
  games.push_back(std::move(game));
}

FileContents contents_of(Field field) {
  FileContents contents;
  contents.fields.push_back(std::move(field));
  return contents;
}

FileContents contents_of(SavedPosition position) {
  FileContents contents;
  contents.position = std::move(position);
  return contents;
}

FileContents contents_of(Recording game) {
  FileContents contents;
  contents.add(std::move(game));
  return contents;
}

}  // namespace minesweeper
