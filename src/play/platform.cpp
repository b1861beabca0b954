#include "play/platform.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <random>
#include <vector>

#include "support/io/descriptor.hpp"
#include "support/io/environment.hpp"
#include "support/io/errors.hpp"
#include "support/io/input.hpp"
#include "support/io/output.hpp"

namespace minesweeper::play {
namespace {

struct Location {
  const char* variable;
  const char* under_home;
  const char* name;
};

/// In the order of StoredFile.
constexpr std::array<Location, 5> locations{{{"XDG_CONFIG_HOME", ".config", "settings.json"},
                                             {"XDG_DATA_HOME", ".local/share", "best-times.json"},
                                             {"XDG_STATE_HOME", ".local/state", "unfinished-games.json"},
                                             {"XDG_STATE_HOME", ".local/state", "last-game.rawvf"},
                                             {"XDG_DATA_HOME", ".local/share", "games.db"}}};

std::string first_set(const std::vector<std::string>& values) {
  const auto found = std::ranges::find_if_not(values, &std::string::empty);
  return found == values.end() ? "" : *found;
}

std::filesystem::path home_folder() {
  const passwd* const account = getpwuid(getuid());
  return first_set({io::environment_variable("HOME"), account == nullptr ? "" : account->pw_dir});
}

/// Without the limit on input files: the game once wrote larger ones.
std::string all_bytes_of(const std::string& path) {
  const io::Stream stream = io::open_stream(path);
  std::string bytes;
  for (std::string piece = stream.read(); !piece.empty(); piece = stream.read()) {
    bytes += piece;
  }
  return bytes;
}

void make_private_folder(const std::filesystem::path& folder) {
  if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
    throw io::SystemError("cannot make " + folder.string(), errno);
  }
}

}  // namespace

void make_folders_for(const std::filesystem::path& file) {
  const std::filesystem::path folder = file.parent_path();
  if (folder.has_relative_path() && !std::filesystem::exists(folder)) {
    make_folders_for(folder);
    make_private_folder(folder);
  }
}

std::uint64_t SystemPlatform::fresh_seed() { return std::random_device()(); }

std::chrono::sys_seconds SystemPlatform::now() const {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

Language SystemPlatform::language() const {
  return language_of(first_set({io::environment_variable("LANGUAGE"), io::environment_variable("LC_ALL"),
                                io::environment_variable("LC_MESSAGES"), io::environment_variable("LANG")}));
}

std::string SystemPlatform::path_of(StoredFile file) const {
  const Location& location = locations.at(static_cast<std::size_t>(file));
  const std::filesystem::path chosen = io::environment_variable(location.variable);
  // The XDG specification says to ignore a relative path.
  return (chosen.is_absolute() ? chosen : home_folder() / location.under_home) / "minesweeper" / location.name;
}

std::optional<std::string> SystemPlatform::read(StoredFile file) const {
  const std::string path = path_of(file);
  return std::filesystem::exists(path) ? std::optional(all_bytes_of(path)) : std::nullopt;
}

void SystemPlatform::write(StoredFile file, const std::function<std::string()>& content) {
  const std::filesystem::path path = path_of(file);
  make_folders_for(path);
  // The lock is on the folder, as each write replaces the file. It ends when the descriptor closes.
  const io::Descriptor folder(open(path.parent_path().c_str(), O_RDONLY | O_CLOEXEC), path);
  flock(folder.number(), LOCK_EX);
  io::write_file(path, content());
}

}  // namespace minesweeper::play
