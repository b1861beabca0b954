#include "play/wish.hpp"

namespace minesweeper::play {
namespace {

Record dealt_record(const Wish& wish, const Settings& settings, Host& host) {
  // A seed must give everyone the same board, whatever their settings.
  const Settings usual = wish.seed ? Settings{} : settings;
  return {.rules = {wish.level.value_or(usual.level), wish.first_click, wish.no_guess || usual.no_guess},
          .seed = wish.seed.value_or(host.fresh_seed()),
          .start = wish.start};
}

}  // namespace

Record record_for(const Wish& wish, const Settings& settings, Host& host) {
  if (wish.daily) {
    return daily_record(host.today());
  }
  Record record = wish.layout ? record_of(*wish.layout, wish.start) : dealt_record(wish, settings, host);
  record.rules.flags_win = settings.flags_win;
  check({record.rules.level, FirstClick::unprotected, wish.start.value_or(Square{})});
  return record;
}

}  // namespace minesweeper::play
