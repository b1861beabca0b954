#include "play/scene.hpp"

#include <array>

#include "play/explanation.hpp"
#include "play/theme.hpp"
#include "play/tiles.hpp"

namespace minesweeper::play {
namespace {

terminal::Cell target_look(const Advice& advice) {
  const double certainty = advice.move.action == Action::flag ? 1 : 0;
  return is_proof(advice.kind) ? tiles::risk(certainty) : tiles::guess();
}

terminal::Colour crest_colour(Animation::Kind kind) {
  using terminal::Basic;
  static constexpr std::array<terminal::Colour, 4> by_kind{
      {{}, {150, Basic::green}, {117, Basic::cyan}, {208, Basic::yellow}}};
  return by_kind.at(static_cast<std::size_t>(kind));
}

}  // namespace

void Scene::mark(const std::optional<Hint>& hint) {
  if (hint) {
    mark_clues(hint->advice.clues);
    mark_move(hint->is_told ? hint->advice : Advice{});
  }
}

void Scene::mark(const Opinion& opinion) {
  mark_clues(opinion.clues);
  if (const std::optional<RatedGuess>& better = opinion.better) {
    marks_[better->square] = better->risk == 0 ? tiles::risk(0) : tiles::guess();
  }
}

terminal::Cell Scene::look_of(Square square) const {
  if (animation_.is_ahead(square)) {
    return awaiting_wave(square);
  }
  return animation_.is_crest(square) ? tiles::lit(at_rest(square), crest_colour(animation_.kind())) : at_rest(square);
}

void Scene::mark_clues(const std::vector<Square>& clues) {
  for (const Square clue : clues) {
    marks_[clue] = {static_cast<char32_t>(U'0' + game_.view().number(clue)), theme::clue};
  }
}

void Scene::mark_move(const Advice& advice) {
  for (const Square square : advice.move.squares) {
    marks_[square] = target_look(advice);
  }
}

terminal::Cell Scene::awaiting_wave(Square square) const {
  if (animation_.kind() == Animation::Kind::drawing_in) {
    return {};
  }
  return animation_.kind() == Animation::Kind::flood ? tiles::covered(square) : in_play(square);
}

terminal::Cell Scene::at_rest(Square square) const {
  static constexpr std::array by_result{&Scene::in_play, &Scene::after_win, &Scene::after_loss};
  return marks_.contains(square) ? marks_.at(square)
                                 : (this->*by_result.at(static_cast<std::size_t>(game_.result())))(square);
}

terminal::Cell Scene::in_play(Square square) const {
  if (game_.view().is_open(square)) {
    return tiles::number(square, game_.view().number(square));
  }
  return game_.view().is_flagged(square) ? tiles::flag(square) : unopened(square);
}

terminal::Cell Scene::unopened(Square square) const {
  return odds_ ? tiles::risk(odds_->risk(square).value_or(0)) : tiles::covered(square);
}

terminal::Cell Scene::after_win(Square square) const {
  const Layout& layout = game_.board().layout();
  return layout.has_mine(square) ? tiles::flag(square) : tiles::number(square, layout.number(square));
}

terminal::Cell Scene::after_loss(Square square) const {
  if (game_.board().layout().has_mine(square)) {
    return exposed_mine(square);
  }
  return game_.view().is_flagged(square) ? tiles::wrong_flag() : in_play(square);
}

terminal::Cell Scene::exposed_mine(Square square) const {
  if (game_.board().exploded() == square) {
    return tiles::exploded();
  }
  return game_.view().is_flagged(square) ? tiles::flag(square) : tiles::mine();
}

}  // namespace minesweeper::play
