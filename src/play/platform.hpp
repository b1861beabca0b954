#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "play/model/task.hpp"
#include "play/words/text.hpp"
#include "support/terminal/speaker.hpp"
#include "support/terminal/workers.hpp"

namespace minesweeper::play {

enum class Sound { ping, explosion };

/// The sound, synthesised, as the bytes of a WAV file.
std::string wav_of(Sound sound);

/// `unfinished_games` is only read, to bring its games into the `database`.
enum class StoredFile { settings, best_times, unfinished_games, last_game, database };

/// Makes the folders that lead to a file, for the user alone. Throws std::system_error.
void make_folders_for(const std::filesystem::path& file);

/// All that the game needs from the world outside. With the events, it decides every screen.
class Platform : public Background {
 public:
  virtual std::uint64_t fresh_seed() = 0;
  [[nodiscard]] virtual std::chrono::sys_seconds now() const = 0;
  /// In UTC, so that everyone has the same day.
  [[nodiscard]] std::chrono::year_month_day today() const { return std::chrono::floor<std::chrono::days>(now()); }
  [[nodiscard]] virtual Language language() const = 0;
  virtual void sound(Sound sound) = 0;

  [[nodiscard]] virtual std::string path_of(StoredFile file) const = 0;
  /// Nothing if there is no such file. Throws if there is one that cannot be read.
  [[nodiscard]] virtual std::optional<std::string> read(StoredFile file) const = 0;
  /// Replaces the file, whole or not at all, with what `content` returns. Other games wait meanwhile, so `content` may
  /// build on what it reads. Throws std::system_error, or what `content` throws.
  virtual void write(StoredFile file, const std::function<std::string()>& content) = 0;
};

/// The real one: the calendar, the locale, the speaker, threads, and files under the XDG directories.
class SystemPlatform : public Platform {
 public:
  std::uint64_t fresh_seed() override;
  [[nodiscard]] std::chrono::sys_seconds now() const override;
  [[nodiscard]] Language language() const override;
  void sound(Sound sound) override { speaker_.play(wav_of(sound)); }
  void run_in_background(std::function<void()> job) override { workers_.start(std::move(job)); }
  [[nodiscard]] terminal::Workers& workers() { return workers_; }

  [[nodiscard]] std::string path_of(StoredFile file) const override;
  [[nodiscard]] std::optional<std::string> read(StoredFile file) const override;
  void write(StoredFile file, const std::function<std::string()>& content) override;

 private:
  terminal::Speaker speaker_;
  terminal::Workers workers_;
};

}  // namespace minesweeper::play
