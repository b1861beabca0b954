#include "play/offer_page.hpp"

#include "play/board_panel.hpp"
#include "play/phrases.hpp"
#include "play/theme.hpp"

namespace minesweeper::play {

OfferPage::OfferPage(Session& session) : session_(session) {
  bind(U"\n ys", [this] { session_.turn_to(PageName::game); });
  bind(std::u32string{U'n', keys::escape}, [this] { session_.postpone_offered_game(); });
  bind(U'd', [this] { session_.drop_offered_game(); });
}

void OfferPage::draw(Canvas& canvas) const {
  const Table& table = session_.table();
  BoardPanel panel(canvas, table.viewport);
  canvas.draw_banner(title_of(table.game.record()), origin_of(table.game.record()));
  panel.draw_gauges(table.game, "(-_-)");
  panel.draw_board(table.game, Scene(table.game, table.coach.odds(), table.animation));
  panel.draw_caption({say::unfinished_game(), theme::face, session_.news()});
  canvas.draw_shortcuts(
      {{keys::enter, say::resume()}, {U'n', say::postpone()}, {U'd', say::discard()}, {U'q', say::quit()}});
}

}  // namespace minesweeper::play
