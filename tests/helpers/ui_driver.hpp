#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "helpers/pictures.hpp"
#include "helpers/workspace.hpp"
#include "play/app.hpp"
#include "support/io/encoding.hpp"
#include "support/terminal/screen.hpp"

namespace minesweeper::testing {

/// A platform where seeds count up and it is always the same day. Its files are in memory, but for the database.
class FakePlatform : public play::Platform {
 public:
  std::uint64_t fresh_seed() override { return ++last_seed; }
  [[nodiscard]] std::chrono::sys_seconds now() const override { return std::chrono::sys_days(day); }
  [[nodiscard]] play::Language language() const override { return locale; }
  void sound(play::Sound sound) override { sounds.push_back(sound); }
  [[nodiscard]] std::string path_of(play::StoredFile file) const override {
    return file == play::StoredFile::database ? folder.path("games.db")
                                              : "/file" + std::to_string(static_cast<int>(file));
  }
  [[nodiscard]] std::optional<std::string> read(play::StoredFile file) const override {
    return files.contains(file) ? std::optional(files.at(file)) : std::nullopt;
  }
  void write(play::StoredFile file, const std::function<std::string()>& content) override {
    if (is_full) {
      throw std::system_error(std::make_error_code(std::errc::no_space_on_device));
    }
    files.insert_or_assign(file, content());
  }

  void run_in_background(std::function<void()> job) override {
    jobs.push_back(std::move(job));
    if (!holds_jobs) {
      finish_jobs();
    }
  }
  void finish_jobs() {
    for (const auto& job : std::exchange(jobs, {})) {
      job();
    }
  }

  Workspace folder;
  /// Jobs then wait for `finish_jobs`.
  bool holds_jobs = false;
  std::vector<std::function<void()>> jobs;
  std::uint64_t last_seed = 100;
  std::chrono::year_month_day day = std::chrono::year(2025) / 1 / 31;
  play::Language locale = play::Language::english;
  std::vector<play::Sound> sounds;
  std::map<play::StoredFile, std::string> files;
  bool is_full = false;
};

/// Drives one run of an app, with a keyboard, a mouse, a clock and a window of 80x24.
template <typename App>
class Driver {
 public:
  template <typename Host, typename Options>
  Driver(Host& host, const Options& options) : app(host, options) {
    resize({24, 80});
  }

  void resize(terminal::Extent window) { app.handle(terminal::Resize{window}); }
  void wait(int millis) { app.handle(terminal::Tick{terminal::Millis{millis}}); }
  void press(terminal::Key key) { app.handle(key); }
  void type(std::u32string_view keys) {
    for (const terminal::Key key : keys) {
      press(key);
    }
  }

  void click(Square square, terminal::Button button = terminal::Button::left) {
    hold(square, button);
    release(square);
  }
  void hold(Square square, terminal::Button button = terminal::Button::left) {
    app.handle(terminal::Click{button, middle_of(square)});
  }
  void release(Square square) { app.handle(terminal::Release{middle_of(square)}); }
  void flag(Square square) { click(square, terminal::Button::right); }
  /// Clicks on the first place that shows these words.
  void click_on(const std::string& words) {
    const terminal::Point point = place_of(words);
    hold_on(words);
    app.handle(terminal::Release{point});
  }
  void hold_on(const std::string& words) { app.handle(terminal::Click{terminal::Button::left, place_of(words)}); }

  /// The whole window, a line a row.
  [[nodiscard]] std::string screen() const {
    std::string text;
    for (const char32_t glyph : glyphs()) {
      text += io::to_utf8(glyph);
    }
    return text;
  }

  /// The same with single spaces for all gaps, so that a sentence reads on across lines.
  [[nodiscard]] std::string words() const {
    std::string text = screen();
    std::ranges::replace(text, '\n', ' ');
    const auto repeats = std::ranges::unique(text, [](char left, char right) { return left == ' ' && right == ' '; });
    text.erase(repeats.begin(), repeats.end());
    return text;
  }

  [[nodiscard]] terminal::Cell look_of(Square square) const { return app.draw().at(middle_of(square)); }

  /// The squares on show in ASCII: `.` covered, `F` a flag, `*` a mine, `@` the one stepped on, `X` a wrong flag.
  [[nodiscard]] Picture board() const {
    const terminal::Screen now = app.draw();
    const terminal::Rect area = board_area();
    Picture picture(area.extent.rows);
    for (const Square square : squares_of({area.extent.rows, area.extent.columns / tile_width})) {
      picture[square.row] += static_cast<char>(terminal::ascii_for(now.at(middle_in(area, square)).glyph));
    }
    return picture;
  }

  /// The same once any animation is over, which takes a second of the clock.
  Picture settled_board() {
    wait(1000);
    return board();
  }

  App app;
  /// Squares are found on the screen by this.
  int tile_width = 3;

 private:
  [[nodiscard]] std::u32string glyphs() const {
    const terminal::Screen now = app.draw();
    std::u32string text;
    for (int row = 0; row < now.extent().rows; ++row) {
      for (int column = 0; column < now.extent().columns; ++column) {
        text += now.at({row, column}).glyph;
      }
      text += U'\n';
    }
    return text;
  }

  [[nodiscard]] terminal::Point place_of(const std::string& words) const {
    const std::u32string text = glyphs();
    const std::size_t index = text.find(io::code_points(words));
    EXPECT_NE(index, std::u32string::npos) << words << " is not on\n" << screen();
    const std::size_t width = text.find(U'\n') + 1;
    return {static_cast<int>(index / width), static_cast<int>(index % width)};
  }

  [[nodiscard]] terminal::Rect board_area() const {
    const terminal::Point first = place_of("╭");
    const terminal::Point last = place_of("╯");
    return {{first.row + 1, first.column + 1}, {last.row - first.row - 1, last.column - first.column - 1}};
  }

  [[nodiscard]] terminal::Point middle_in(const terminal::Rect& area, Square square) const {
    return {area.corner.row + square.row, area.corner.column + square.column * tile_width + (tile_width - 1) / 2};
  }
  [[nodiscard]] terminal::Point middle_of(Square square) const { return middle_in(board_area(), square); }
};

class UiDriver : public Driver<play::App> {
 public:
  UiDriver(play::Platform& platform, const play::LaunchOptions& options) : Driver(platform, options) {}
};

/// The options to play this layout, as it is.
inline play::LaunchOptions with_layout(const Picture& layout, std::optional<Square> start = {}) {
  return {.start = start, .layout = layout_of(layout)};
}

}  // namespace minesweeper::testing
