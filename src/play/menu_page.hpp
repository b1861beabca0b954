#pragma once

#include <vector>

#include "play/menu_items.hpp"
#include "play/page.hpp"

namespace minesweeper::play {

/// The commands and the settings. A setting is kept as soon as it changes.
class MenuPage : public Page {
 public:
  explicit MenuPage(Session& session);

  void draw(Canvas& canvas) const override;

 private:
  void bind_typing();
  void select(int item);
  void turn(int step);
  void type(int number);
  /// Counted from the first item's, with a blank row before each group.
  [[nodiscard]] int row_of(int item) const;
  [[nodiscard]] int item_count() const { return static_cast<int>(items_.size()); }
  void draw_item(Canvas& canvas, int item, const Rect& line) const;
  void draw_note(Canvas& canvas, int row) const;

  Session& session_;
  Level draft_;
  std::vector<MenuItem> items_;
  int selected_ = 0;
  /// The digits typed since the item was selected.
  int typed_ = 0;
};

}  // namespace minesweeper::play
