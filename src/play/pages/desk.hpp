#pragma once

#include <cstddef>
#include <optional>

#include "play/platform.hpp"
#include "play/storage/storage.hpp"
#include "support/terminal/screen.hpp"

namespace minesweeper::play {

/// What a game and a drill both have at hand: the stored files, the settings, the window and the notices.
class Desk {
 public:
  /// A language that is asked for holds until the settings are given another.
  Desk(Platform& platform, std::optional<Language> language)
      : platform_(platform), storage_(platform), settings_(storage_.settings()), requested_language_(language) {}

  [[nodiscard]] Platform& platform() { return platform_; }
  [[nodiscard]] Storage& storage() { return storage_; }
  [[nodiscard]] const Storage& storage() const { return storage_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Language language() const;
  [[nodiscard]] terminal::Extent window() const { return window_; }
  /// What the player has not yet had the chance to read: the last notice, and problems with files.
  [[nodiscard]] Text notices() const;

  void set_window(terminal::Extent window) { window_ = window; }
  void keep(const Settings& settings);
  void notify(const Text& text) { notice_ = text; }
  void clear_notices();

 private:
  Platform& platform_;
  Storage storage_;
  Settings settings_;
  std::optional<Language> requested_language_;
  terminal::Extent window_;
  Text notice_;
  std::size_t problems_read_ = 0;
  /// A key may follow a problem before any screen has shown it, and must not clear it then.
  mutable std::size_t problems_shown_ = 0;
};

}  // namespace minesweeper::play
