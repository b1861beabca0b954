#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "play/sounds.hpp"
#include "play/text.hpp"

namespace minesweeper::play {

/// The files that the game keeps.
enum class Drawer { settings, best_times, unfinished_games, last_game };

/// All that the game needs from the world outside. With the events, it decides every screen.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host(Host&&) = delete;
  Host& operator=(const Host&) = delete;
  Host& operator=(Host&&) = delete;
  virtual ~Host() = default;

  virtual std::uint64_t fresh_seed() = 0;
  [[nodiscard]] virtual std::chrono::year_month_day today() const = 0;
  [[nodiscard]] virtual Language language() const = 0;
  virtual void sound(Sound sound) = 0;

  [[nodiscard]] virtual std::string path_of(Drawer drawer) const = 0;
  /// Nothing if there is no such file. Throws if there is one that cannot be read.
  [[nodiscard]] virtual std::optional<std::string> read(Drawer drawer) const = 0;
  /// Replaces the file, whole or not at all, with what `content` returns. Other games wait meanwhile, so `content` may
  /// build on what it reads. Throws std::system_error, or what `content` throws.
  virtual void write(Drawer drawer, const std::function<std::string()>& content) = 0;
};

}  // namespace minesweeper::play
