#include "play/assistance.hpp"

namespace minesweeper::play {

void Assistance::hint() {
  if (grant()) {
    advance_hint();
  }
}

void Assistance::toggle_risks() {
  if (grant()) {
    table_.coach.toggle_risks(table_.game.view());
  }
}

void Assistance::start_bot() {
  if (grant()) {
    table_.autopilot.emplace(Autopilot{Adviser(table_.game.view())});
  }
}

void Assistance::pass(Millis time) {
  if (!table_.autopilot) {
    return;
  }
  table_.autopilot->waited += time;
  if (table_.autopilot->waited >= Autopilot::pace) {
    table_.autopilot->waited = {};
    follow(table_.autopilot->adviser.advise(table_.game.view()).move);
  }
}

bool Assistance::grant() {
  if (table_.game.is_over() || table_.game.view().is_cleared()) {
    return false;
  }
  table_.game.note_help();
  return true;
}

void Assistance::advance_hint() {
  const Hint hint = table_.coach.hint().value_or(Hint{});
  if (hint.is_told) {
    follow(hint.advice.move);
  } else {
    show_hint();
  }
}

void Assistance::show_hint() {
  table_.coach.give_hint(table_.game.view());
  const Hint hint = table_.coach.hint().value_or(Hint{});
  const std::vector<Square>& marked = hint.is_told ? hint.advice.move.squares : hint.advice.clues;
  if (!marked.empty()) {
    table_.viewport.go_to(marked.front());
  }
}

void Assistance::follow(const Move& move) {
  table_.viewport.go_to(move.squares.front());
  for (const Square square : move.squares) {
    if (move.action == Action::open) {
      session_.play(Action::unflag, square);
    }
    session_.play(move.action, square);
  }
}

}  // namespace minesweeper::play
