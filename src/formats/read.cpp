#include "formats/read.hpp"

#include <array>
#include <utility>

#include "formats/analysis_link.hpp"
#include "formats/avf.hpp"
#include "formats/board_format.hpp"
#include "formats/detect.hpp"
#include "formats/evf.hpp"
#include "formats/field_stream.hpp"
#include "formats/json_log.hpp"
#include "formats/mbf.hpp"
#include "formats/mine_format.hpp"
#include "formats/numbers_format.hpp"
#include "formats/printed.hpp"
#include "formats/prose.hpp"
#include "formats/pttacg.hpp"
#include "formats/rawvf.hpp"
#include "formats/rmv.hpp"
#include "formats/script.hpp"
#include "formats/tatham.hpp"
#include "formats/typed.hpp"

namespace minesweeper {
namespace {

FileContents read_grids(const io::File& file) {
  FieldStream stream(io::stream_of(file));
  FileContents contents;
  while (auto field = stream.next()) {
    contents.add(std::move(*field), {stream.place(), Format::grid});
  }
  return contents;
}

/// A layout a line, with any prose among them.
FileContents read_links(TextReader text, bool (*is_link)(std::string_view),
                        Field (*decode)(std::string_view, const FileFault&)) {
  const auto is_no_title = [is_link](std::string_view line) { return is_link(line) || !is_prose(line); };
  FileContents contents;
  text.skip_to(is_link);
  do {
    contents.add(decode(text.line(), text.fault()), text.fault());
    text.advance();
    text.skip_to(is_no_title);
  } while (!text.at_end());
  return contents;
}

FileContents read_pttacg_links(const io::File& file) {
  return read_links({file, Format::pttacg}, is_pttacg, decode_pttacg);
}

FileContents read_tatham_ids(const io::File& file) {
  return read_links({file, Format::tatham}, is_tatham, decode_tatham);
}

/// In the order of `Format`.
constexpr std::array readers{read_grids,      read_numbers, read_mbf,           read_mbf_hex,      read_pttacg_links,
                             read_tatham_ids, read_mine,    read_analysis_link, read_board_format, read_minesweepr,
                             read_printed,    read_typed,   read_avf,           read_evf,          read_evfs,
                             read_rmv,        read_rawvf,   read_script,        read_json_log};

FileFault whole_file(const io::File& file, Format format) { return {{file.name}, format}; }

/// A file's contents, with the messages for asking it for something else.
class Reading {
 public:
  Reading(const io::File& file, std::optional<Format> from, Content wanted)
      : fault_(whole_file(file, from ? *from : detect_format(file, wanted))),
        contents_(readers.at(static_cast<std::size_t>(fault_.format))(file)) {}

  std::vector<Field> fields() {
    fault_.unless(!contents_.fields.empty() || !contents_.position,
                  "this is a position, which does not say where the mines are");
    return std::move(contents_.fields);
  }

  std::vector<Recording> games() {
    fault_.unless(!contents_.games.empty(), "this is a board without moves, not a game");
    return std::move(contents_.games);
  }

  SavedPosition position() {
    if (contents_.position) {
      return *contents_.position;
    }
    fault_.unless(!contents_.games.empty(), "this is a layout, with no open squares, not a position");
    return {final_board(only(games(), "games")).view()};
  }

  template <typename Item>
  [[nodiscard]] Item only(std::vector<Item> items, const std::string& noun) const {
    fault_.unless(items.size() == 1,
                  "the file holds " + std::to_string(items.size()) + ' ' + noun + " in place of one");
    return std::move(items.front());
  }

 private:
  FileFault fault_;
  FileContents contents_;
};

}  // namespace

std::vector<Field> read_fields(const io::File& file, std::optional<Format> from) {
  return Reading(file, from, Content::layout).fields();
}

Field read_field(const io::File& file, std::optional<Format> from) {
  Reading reading(file, from, Content::layout);
  return reading.only(reading.fields(), "layouts");
}

std::vector<Recording> read_recordings(const io::File& file, std::optional<Format> from) {
  return Reading(file, from, Content::game).games();
}

Recording read_recording(const io::File& file, std::optional<Format> from) {
  Reading reading(file, from, Content::game);
  return reading.only(reading.games(), "games");
}

SavedPosition read_position(const io::File& file, std::optional<Format> from) {
  return Reading(file, from, Content::position).position();
}

}  // namespace minesweeper
