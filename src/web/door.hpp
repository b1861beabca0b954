#pragma once
// The engine of the web page, as plain C++. The page sends a request, which is a JSON object and the bytes of any file,
// and gets a JSON object back. `ask` names the request:
//
//   read        a file of positions -> the one at `index`, for the page to show and correct
//   analyse     a `position` -> its analysis, and with `why` that of one square
//   review      a file of one game -> what the viewer plays
//   watch       a `seed` -> the bot's game, the same way
//   new-report  starts the coach's report; `study` adds a file of games to it, and `report` gives it
//
// The other keys are named as the command line's options, and hold the words that it would be given. An answer has
// `warnings`, and `error` if the request is refused. page/answers.js describes the answers.

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "review/coach/coach.hpp"

namespace minesweeper::web {

/// Told how much of the work is done, where that is known.
using Progress = std::function<void(int done, int whole)>;

/// The games of the report that is being made.
struct StudiedGames {
  Coach coach;
  int files = 0;
  int good_files = 0;
  /// The files and folders, as a command would name them.
  std::vector<std::string> paths;
};

class Door {
 public:
  std::string answer(std::string_view request, std::string bytes, const Progress& progress);

 private:
  StudiedGames studied_;
};

}  // namespace minesweeper::web

/// The same for JavaScript, which has one door. The answer lasts until the next call.
extern "C" const char* minesweeper_answer(const char* request, const char* bytes, std::size_t size,
                                          void (*progress)(int done, int whole));
