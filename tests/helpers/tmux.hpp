#pragma once

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string>
#include <tuple>

#include "helpers/patience.hpp"
#include "helpers/workspace.hpp"

namespace minesweeper::play {

/// The real program in a tmux of its own, at 80x24, with a home of its own.
class Tmux {
 public:
  Tmux() {
    mkfifo(home.path("running").c_str(), S_IRWXU);
    running_ = open(home.path("running").c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    // An idle window keeps the server up between games.
    run_tmux("new-session -d cat");
  }
  Tmux(const Tmux&) = delete;
  Tmux(Tmux&&) = delete;
  Tmux& operator=(const Tmux&) = delete;
  Tmux& operator=(Tmux&&) = delete;
  // A game saves as its terminal closes, so the home must outlast it.
  ~Tmux() {
    run_tmux("kill-server");
    testing::comes_true([this] { return has_no_game(); });
    close(running_);
  }

  /// When the program ends, the window shows "left with CODE".
  void start(const std::string& arguments, const std::string& variables = "") {
    write_game_script(arguments, variables);
    // The trap keeps the window open after a Ctrl-C, and the `read` after the program.
    std::ignore = home.file("window",
                            "trap : INT; stty -g >modes-before; sh game; code=$?; stty -g >modes-after; "
                            "echo left with $code; read -r line");
    open_window("sh window");
  }

  /// The same under a shell with job control, which stays open.
  void start_as_a_job(const std::string& arguments) {
    write_game_script(arguments, "");
    open_window("env HISTFILE=/dev/null bash --norc --noprofile -i");
    send("'sh game' Enter");
  }

  void send(const std::string& keys) { run_tmux("send-keys -t " + window_ + ' ' + keys); }
  /// Rows and columns count from 1, as in the terminal's own report.
  void click(int button, int row, int column) {
    const std::string report =
        "\x1b[<" + std::to_string(button) + ';' + std::to_string(column) + ';' + std::to_string(row);
    send("-l '" + report + 'M' + report + "m'");
  }
  void resize(int rows, int columns) {
    run_tmux("resize-window -t " + window_ + " -y " + std::to_string(rows) + " -x " + std::to_string(columns));
  }
  void send_signal(int signal) const { kill(std::stoi(testing::text_of_file(home.path("pid"))), signal); }
  void close_window() { run_tmux("kill-session -t " + window_); }

  ::testing::AssertionResult shows(const std::string& words) {
    std::string screen;
    const bool found = testing::comes_true([&] {
      run_tmux("capture-pane -J -p -t " + window_);
      screen = testing::text_of_file(home.path("answer"));
      return screen.find(words) != std::string::npos;
    });
    return ::testing::AssertionResult(found) << screen;
  }

  /// Once the program has ended, expects the terminal to be as the program found it.
  void expect_a_restored_terminal() {
    EXPECT_EQ(testing::text_of_file(home.path("modes-after")), testing::text_of_file(home.path("modes-before")));
    run_tmux("display-message -p -t " + window_ +
             " 'full screen #{alternate_on}, mouse #{mouse_any_flag}, cursor #{cursor_flag}'");
    EXPECT_EQ(testing::text_of_file(home.path("answer")), "full screen 0, mouse 0, cursor 1\n");
  }

  testing::Workspace home;

 private:
  void write_game_script(const std::string& arguments, const std::string& variables) const {
    std::ignore = home.file("game",
                            "echo $$ >pid; exec 9>running env -u XDG_CONFIG_HOME -u XDG_DATA_HOME -u XDG_STATE_HOME "
                            "-u LANGUAGE -u NO_COLOR LC_ALL=C.UTF-8 HOME=\"$PWD\" " +
                                variables + " '" MINESWEEPER_BIN_DIR "/minesweeper' " + arguments);
  }

  void open_window(const std::string& command) {
    window_ = "game" + std::to_string(++windows_);
    run_tmux("new-session -d -x 80 -y 24 -s " + window_ + " -c '" + home.path("") + "' " + command);
  }

  [[nodiscard]] bool has_no_game() const {
    char byte = 0;
    return read(running_, &byte, 1) == 0;
  }

  int run_tmux(const std::string& command) const {
    return std::system(
        ("tmux -u -f /dev/null -S '" + home.path("socket") + "' " + command + " >'" + home.path("answer") + "' 2>&1")
            .c_str());
  }

  /// A pipe that each game holds open, and that therefore ends with the last of them.
  int running_ = -1;
  int windows_ = 0;
  std::string window_;
};

}  // namespace minesweeper::play
