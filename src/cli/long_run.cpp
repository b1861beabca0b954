#include "cli/long_run.hpp"

#include <algorithm>
#include <csignal>
#include <filesystem>

#include "report/run_words.hpp"

namespace minesweeper::cli {
namespace {

bool names_same_file(const std::string& path, const std::string& other) {
  std::error_code ignored;
  const auto resolved = [&ignored](const std::string& name) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(name, ignored), ignored);
  };
  const bool is_stream = path == "-" || std::filesystem::is_other(path, ignored);
  return !is_stream && resolved(path) == resolved(other);
}

void refuse_overwriting(const Arguments& arguments, const std::string& option, const std::string& other) {
  const auto is_taken = [&](const std::string& path) { return names_same_file(path, arguments.text(option).value()); };
  if (option != other && std::ranges::any_of(arguments.texts(other), is_taken)) {
    throw UsageError(option + " would overwrite the file of " + other);
  }
}

void interrupt_once(int /*signal*/) {
  if (!DeferredInterrupt::happened()) {
    static_cast<void>(std::raise(SIGINT));
  }
}

/// Returns the handler that was there. A signal that is ignored, as under nohup, stays so.
auto treat_as_interrupt(int signal) {
  const auto before = std::signal(signal, SIG_IGN);
  static_cast<void>(std::signal(signal, before == SIG_IGN ? SIG_IGN : interrupt_once));
  return before;
}

}  // namespace

RunProgress::RunProgress(const arena::Plan& plan, Console& console)
    : console_(console), planned_(plan.games == arena::most_games ? 0 : plan.shard.share_of(plan.games)) {}

void RunProgress::count_game(bool won) {
  ++played_;
  wins_ += static_cast<std::uint64_t>(won);
  if (console_.err_is_terminal && Clock::now() >= due_) {
    due_ = Clock::now() + std::chrono::milliseconds(200);
    show(arena::progress_line(played_, planned_, wins_, std::chrono::duration<double>(Clock::now() - began_).count()));
  }
}

void RunProgress::wipe() {
  if (shown_width_ > 0) {
    show("");
  }
}

void RunProgress::show(const std::string& line) {
  const std::string padding(shown_width_ - std::min(shown_width_, line.size()), ' ');
  console_.err << '\r' + line + padding + '\r' << std::flush;
  shown_width_ = line.size();
}

RunFile::RunFile(const Arguments& arguments, const std::string& option) : path_(arguments.text(option).value_or("")) {
  if (arguments.has(option)) {
    refuse_overwriting(arguments, option, "--boards");
    refuse_overwriting(arguments, option, "--results");
    file_.emplace(path_);
  }
}

void RunFile::finish(bool partial, Console& console) {
  if (!file_) {
    return;
  }
  if (partial) {
    complain(path_ + " was not written, as the run was interrupted", console);
  } else {
    file_->commit();
  }
}

RunInterrupt::RunInterrupt() : on_terminate_(treat_as_interrupt(SIGTERM)), on_hang_up_(treat_as_interrupt(SIGHUP)) {}

RunInterrupt::~RunInterrupt() {
  static_cast<void>(std::signal(SIGTERM, on_terminate_));
  static_cast<void>(std::signal(SIGHUP, on_hang_up_));
}

}  // namespace minesweeper::cli
