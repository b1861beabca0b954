#include "web/door.hpp"

#include <exception>
#include <map>
#include <utility>

#include "support/io/errors.hpp"
#include "support/io/printable.hpp"
#include "web/request.hpp"

namespace minesweeper::web {
namespace {

Json answer_to(const Request& request, StudiedGames& studied) {
  std::map<std::string, std::function<Json()>> answers;
  answers["read"] = [&] { return answer_read(request); };
  answers["analyse"] = [&] { return answer_analyse(request); };
  answers["review"] = [&] { return answer_review(request); };
  answers["watch"] = [&] { return answer_watch(request); };
  answers["new-report"] = [&] { return answer_new_report(request, studied); };
  answers["study"] = [&] { return answer_study(request, studied); };
  answers["report"] = [&] { return answer_report(request, studied); };
  const auto answer = answers.find(request.word("ask"));
  if (answer == answers.end()) {
    throw io::InputError("there is no request " + io::quote(request.word("ask")));
  }
  return answer->second();
}

}  // namespace

std::string Door::answer(std::string_view request, std::string bytes, const Progress& progress) {
  std::vector<std::string> warnings;
  Json reply;
  try {
    reply = answer_to(Request(request, std::move(bytes), warnings, progress), studied_);
  } catch (const std::exception& error) {
    reply["error"] = io::printable(error.what());
  }
  reply["warnings"] = warnings;
  return json::line_of(reply);
}

}  // namespace minesweeper::web

const char* minesweeper_answer(const char* request, const char* bytes, std::size_t size,
                               void (*progress)(int done, int whole)) {
  static minesweeper::web::Door door;
  static std::string last_answer;
  last_answer = door.answer(request, std::string(bytes, size), progress);
  return last_answer.c_str();
}
