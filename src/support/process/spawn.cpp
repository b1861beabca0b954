#include "support/process/spawn.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <stdexcept>
#include <utility>

extern char** environ;  // NOLINT(readability-redundant-declaration): no header of macOS declares it

#include "support/text/numbers.hpp"

namespace process {
namespace {

std::mutex& descriptor_lock() {
  static std::mutex lock;
  return lock;
}

// The system's limit is no use as a bound, as it may be a billion. Where /dev/fd cannot be listed, 255 has to do.
int highest_descriptor() {
  int highest = 255;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/dev/fd", ignored)) {
    highest = std::max(highest, text::parse_int(entry.path().filename().string()).value_or(0));
  }
  return highest;
}

// This includes those that our own parent left open.
void mark_all_close_on_exec() {
  for (int descriptor = highest_descriptor(); descriptor > STDERR_FILENO; --descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  }
}

posix_spawn_file_actions_t redirections_to(const std::vector<int>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int standard_stream = STDIN_FILENO;
  for (const int stream : streams) {
    posix_spawn_file_actions_adddup2(&actions, stream, standard_stream++);
  }
  return actions;
}

// A child would otherwise inherit the signals that we block or ignore.
posix_spawnattr_t attributes_for(Group group) {
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  constexpr short reset_signals = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF;
  posix_spawnattr_setflags(&attributes, group == Group::ours ? reset_signals : reset_signals | POSIX_SPAWN_SETPGROUP);
  return attributes;
}

}  // namespace

Pipe::Pipe(const std::string& failure) {
  const std::scoped_lock lock(descriptor_lock());
  if (pipe(ends_.data()) != 0) {
    // No system_error: UBSan needs a pipe of its own to check the call that one makes.
    const std::string reason = std::strerror(errno);
    throw std::runtime_error(failure + ": " + reason);
  }
  for (const int end : ends_) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
}

Pipe::~Pipe() {
  close(read_end());
  close_write_end();
}

void Pipe::close_write_end() {
  if (write_end() >= 0) {
    close(std::exchange(ends_[1], -1));
  }
}

Spawned spawn(std::vector<std::string> command, const std::vector<int>& streams, Group group) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  const std::scoped_lock lock(descriptor_lock());
  mark_all_close_on_exec();
  posix_spawn_file_actions_t actions = redirections_to(streams);
  posix_spawnattr_t attributes = attributes_for(group);
  pid_t id = 0;
  const int error = posix_spawnp(&id, command.at(0).c_str(), &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return {id, {error, std::generic_category()}};
}

Child::Child(std::vector<std::string> command, const std::vector<int>& streams) {
  const Spawned child = spawn(std::move(command), streams, Group::its_own);
  if (child.error) {
    throw std::system_error(child.error);
  }
  id_ = child.id;
}

Child::~Child() {
  kill(-id_, SIGKILL);
  // It may have left its group.
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

// WNOWAIT keeps its id taken until the destructor, so that the kill there cannot reach another process.
std::optional<std::string> Child::exit_status() const {
  siginfo_t status{};
  waitid(P_PID, id_, &status, WEXITED | WNOHANG | WNOWAIT);
  if (status.si_pid == 0) {
    return std::nullopt;
  }
  const std::string how = status.si_code == CLD_EXITED ? "exited with status " : "was killed by signal ";
  return how + std::to_string(status.si_status);
}

}  // namespace process
