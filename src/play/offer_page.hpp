#pragma once

#include "play/page.hpp"

namespace minesweeper::play {

/// Shows a game that was left unfinished, and asks whether to resume it.
class OfferPage : public Page {
 public:
  explicit OfferPage(Session& session);

  void draw(Canvas& canvas) const override;

 private:
  Session& session_;
};

}  // namespace minesweeper::play
