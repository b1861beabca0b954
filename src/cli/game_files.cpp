#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <system_error>
#include <utility>

#include "cli/game_source.hpp"
#include "formats/files.hpp"
#include "render/words.hpp"
#include "report/review/review_report.hpp"
#include "support/io/errors.hpp"
#include "support/text/strings.hpp"

namespace minesweeper::cli {
namespace {

namespace fs = std::filesystem;

bool is_named_as_game(const fs::path& path) {
  constexpr std::string_view extensions = ".avf .evf .evfs .mvf .rmv .rawvf .txt .jsonl .log";
  return std::ranges::count(text::words(extensions), text::lower_case(path.extension().string())) > 0;
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return path != "-" && fs::is_directory(path, ignored);
}

bool is_readable_folder(const fs::path& path) {
  std::error_code error;
  const fs::directory_iterator attempt(path, error);
  return is_folder(path) && !error;
}

/// A folder that cannot be read is listed as a file, to be named as a bad one in its turn.
bool may_hold_games(const fs::path& path) { return is_named_as_game(path) || is_folder(path); }

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::vector<fs::path> entries(fs::directory_iterator(folder), {});
  std::erase_if(entries, [](const fs::path& entry) { return entry.filename().string().starts_with('.'); });
  std::ranges::sort(entries);
  return entries;
}

std::vector<NamedGame> named_games(std::vector<Recording> recordings, const std::string& name,
                                   const std::string& path) {
  std::vector<NamedGame> games;
  games.reserve(recordings.size());
  for (Recording& recording : recordings) {
    const std::string label = name_of_game(name, games.size(), recordings.size());
    games.push_back({label, std::move(recording), path});
  }
  return games;
}

void warn_of_passing_over(const std::vector<std::string>& files, std::string_view kind, const Warn& warn) {
  if (!files.empty()) {
    warn(fmt::format("passed over {} {}, such as {}", counted(std::ssize(files), "file"), kind, files.front()));
  }
}

class FolderWalk {
 public:
  explicit FolderWalk(bool takes_every_file) : takes_every_file_(takes_every_file) {}

  void add_operand(const std::string& path) {
    if (is_readable_folder(path)) {
      entered_.clear();
      enter(path);
    } else {
      files_.push_back(path);
    }
  }

  std::vector<std::string> finish(const Warn& warn) && {
    warn_of_passing_over(other_files_, "without a game's extension", warn);
    warn_of_passing_over(special_files_, "of a special kind (a pipe, a socket or a device)", warn);
    return std::move(files_);
  }

 private:
  /// Links may lead to a folder twice, or in a circle.
  void enter(const fs::path& folder) {
    if (entered_.insert(fs::canonical(folder)).second) {
      for (const fs::path& entry : visible_entries(folder)) {
        add_entry(entry);
      }
    }
  }

  void add_entry(const fs::path& entry) {
    if (is_readable_folder(entry)) {
      enter(entry);
    } else {
      list_for(entry).push_back(entry.string());
    }
  }

  /// Reading a pipe or a device could wait for ever.
  std::vector<std::string>& list_for(const fs::path& file) {
    std::error_code ignored;
    if (fs::is_other(file, ignored)) {
      return special_files_;
    }
    return is_wanted(file) ? files_ : other_files_;
  }

  [[nodiscard]] bool is_wanted(const fs::path& file) const { return takes_every_file_ || may_hold_games(file); }

  bool takes_every_file_;
  std::set<fs::path> entered_;
  std::vector<std::string> files_;
  std::vector<std::string> other_files_;
  std::vector<std::string> special_files_;
};

}  // namespace

std::vector<std::string> game_files(const program::Words& paths, bool takes_every_file, const Warn& warn) {
  FolderWalk walk(takes_every_file);
  for (const std::string& path : paths) {
    walk.add_operand(path);
  }
  std::vector<std::string> files = std::move(walk).finish(warn);
  if (files.empty()) {
    throw io::InputError("there is no game in " + text::listed(paths, " or "));
  }
  return files;
}

std::vector<NamedGame> read_game_file(const std::string& path, std::optional<Format> from, const Warn& warn) {
  if (is_folder(path)) {
    throw io::InputError({path}, "is a folder that cannot be read");
  }
  io::File file = io::read_file(path);
  file.warn = warn;
  return named_games(read_recordings(file, from), file.name, path);
}

GameSource files_of_games(std::vector<std::string> files, std::optional<Format> from) {
  GameSource source;
  source.parts = files.size();
  source.read = [files = std::move(files), from](std::size_t part, const Warn& warn) {
    return read_game_file(files.at(part), from, warn);
  };
  return source;
}

}  // namespace minesweeper::cli
