#include "play/app.hpp"

#include <array>

namespace minesweeper::play {

App::App(Platform& platform, const LaunchOptions& options) : session_(platform, options) { load_page(); }

bool App::interrupt() {
  session_.clear_notices();
  const bool was_playing = session_.active().autoplay.has_value();
  session_.active().autoplay.reset();
  return was_playing;
}

void App::turn_page() {
  if (session_.page() != page_name_) {
    load_page();
  }
}

void App::load_page() {
  static constexpr std::array by_name{game_page, resume_page,     give_up_page,     review_page,
                                      menu_page, best_times_page, how_to_play_page, about_page};
  page_name_ = session_.page();
  show(by_name.at(static_cast<std::size_t>(page_name_))(session_));
}

}  // namespace minesweeper::play
