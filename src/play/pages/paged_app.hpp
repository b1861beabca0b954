#pragma once

#include <memory>

#include "play/pages/page.hpp"
#include "support/terminal/event_loop.hpp"

namespace minesweeper::play {

/// Gives each event to the page on show, as a key or a whole click, and draws that page. `q` ends it.
class PagedApp : public terminal::Model {
 public:
  void handle(const terminal::Event& event) override;
  [[nodiscard]] terminal::Screen draw() const override { return painted().screen(); }
  [[nodiscard]] std::optional<Millis> next_change() const override { return page_->next_change(); }
  [[nodiscard]] bool is_done() const override { return is_done_; }

  [[nodiscard]] virtual const Desk& desk() const = 0;
  /// Call it however the run ends.
  virtual void close() = 0;

 protected:
  void show(std::unique_ptr<Page> page);

 private:
  virtual void resize(Extent window) = 0;
  /// Called before any key or click. Returns whether that has stopped something: then it does nothing else.
  virtual bool interrupt() = 0;
  /// Called after each key, which may have asked for another page.
  virtual void turn_page() = 0;
  /// Called after each event.
  virtual void save_progress() = 0;

  void take(Key key);
  void take(const terminal::Click& click);
  void take(const terminal::Release& release) { follow(mouse_.release(release.point)); }
  void take(const terminal::Resize& change) { resize(change.extent); }
  void take(const terminal::Tick& tick) { page_->pass(tick.passed); }
  void follow(const std::optional<Gesture>& gesture);
  void click(const Gesture& gesture);
  void type(const std::u32string& keys);
  /// Those that a click there stands for, such as a shortcut's.
  [[nodiscard]] std::u32string keys_for(terminal::Button button, Point point) const;
  void click_page(const Gesture& gesture);
  void press(Key key);
  [[nodiscard]] Canvas painted() const;

  std::unique_ptr<Page> page_;
  Mouse mouse_;
  bool is_done_ = false;
};

}  // namespace minesweeper::play
