#include "play/pages/desk.hpp"

#include <algorithm>
#include <vector>

namespace minesweeper::play {

Language Desk::language() const {
  return requested_language_.value_or(settings_.language.value_or(platform_.language()));
}

Text Desk::notices() const {
  problems_shown_ = storage_.problems().size();
  std::vector<Text> notices(storage_.problems().begin() + static_cast<std::ptrdiff_t>(problems_read_),
                            storage_.problems().end());
  notices.erase(std::unique(notices.begin(), notices.end()), notices.end());
  notices.push_back(notice_);
  return joined(notices);
}

void Desk::keep(const Settings& settings) {
  if (settings.language != settings_.language) {
    requested_language_.reset();
  }
  settings_ = settings;
  storage_.save(settings);
}

void Desk::clear_notices() {
  notice_ = {};
  problems_read_ = problems_shown_;
}

}  // namespace minesweeper::play
