#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string_view>

#include "play/canvas.hpp"
#include "play/session.hpp"

namespace minesweeper::play {

/// One full screen of the game, and what its keys do.
class Page {
 public:
  Page() = default;
  Page(const Page&) = delete;
  Page(Page&&) = delete;
  Page& operator=(const Page&) = delete;
  Page& operator=(Page&&) = delete;
  virtual ~Page() = default;

  virtual void draw(Canvas& canvas) const = 0;
  void press(Key key);
  /// A click that stands for no key. By default the wheel is the arrows up and down.
  virtual void click(const terminal::Click& click);
  /// Time passes only on the page of the game, so the clock stops while the board is hidden.
  virtual void pass(Millis /*time*/) {}
  [[nodiscard]] virtual std::optional<Millis> next_change() const { return std::nullopt; }

 protected:
  /// Each of the keys will do this.
  void bind(std::u32string_view keys, const std::function<void()>& deed);
  void bind(Key key, const std::function<void()>& deed) { deeds_[key] = deed; }
  /// The keys that scroll a board by half a window.
  void bind_scrolling(Viewport& viewport);

 private:
  std::map<Key, std::function<void()>> deeds_;
};

}  // namespace minesweeper::play
