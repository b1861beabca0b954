#include "support/terminal/event_loop.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <functional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "helpers/workspace.hpp"
#include "support/terminal/pseudo_terminal.hpp"

namespace terminal {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// A model that notes its events, and is done at the key `q` or when its lifetime has passed.
class SpyModel : public Model {
 public:
  void handle(const Event& event) override {
    if (const auto* const tick = std::get_if<Tick>(&event)) {
      passed += tick->passed;
    } else {
      events.push_back(event);
      std::exchange(on_next_event, [] {})();
    }
  }
  [[nodiscard]] Screen draw() const override { return picture; }
  [[nodiscard]] std::optional<Millis> next_change() const override { return lifetime; }
  [[nodiscard]] bool is_done() const override {
    return events.back() == Event(U'q') || passed >= lifetime.value_or(Millis::max());
  }

  std::vector<Event> events;
  std::function<void()> on_next_event = [] {};
  Screen picture{{5, 20}};
  std::optional<Millis> lifetime;
  Millis passed{};
};

class TheEventLoop : public ::testing::Test {
 protected:
  /// Runs the model, and calls the handler once the terminal is set up.
  Ending run_and(const std::function<void()>& handler, DisplayOptions options = {}) {
    model.on_next_event = handler;
    const Attachment attachment = terminal.attach();
    return run(model, options, [this] {
      before_exit();
      ++exits;
    });
  }

  /// The events after the first resize and before the `q`.
  std::vector<Event> events_of(const std::string& bytes) {
    run_and([&] { EXPECT_TRUE(terminal.type(bytes + "q")); });
    return {model.events.begin() + 1, model.events.end() - 1};
  }

  std::string output_for(std::u32string_view glyphs, const Style& style, DisplayOptions options = {}) {
    model.picture.write({}, glyphs, style);
    model.picture.write({1, 0}, U"end", {});
    run_and([this] { EXPECT_TRUE(terminal.type("q")); }, options);
    EXPECT_TRUE(terminal.receives("end"));
    return terminal.output();
  }

  PseudoTerminal terminal;
  SpyModel model;
  std::function<void()> before_exit = [] {};
  int exits = 0;
};

constexpr Style orange_on_navy{.fg = {208, BasicColour::yellow}, .bg = {17, BasicColour::blue}};

TEST_F(TheEventLoop, TellsTheSizeFirstAndRestoresTheTerminalLast) {
  bool was_cooked = true;
  const Ending ending = run_and([&] {
    was_cooked = terminal.is_cooked();
    EXPECT_TRUE(terminal.type("qx"));
  });
  EXPECT_EQ(ending, Ending::done);
  EXPECT_THAT(model.events, ElementsAre(Event(Resize{{5, 20}}), Event(U'q')));
  EXPECT_FALSE(was_cooked);
  EXPECT_TRUE(terminal.is_cooked());
  EXPECT_TRUE(terminal.receives("\x1b[?1049l"));
  EXPECT_EQ(exits, 1);
}

TEST_F(TheEventLoop, CallsBackAndRestoresTheTerminalWhenTheModelThrows) {
  EXPECT_THROW(run_and([] { throw std::logic_error("a fault"); }), std::logic_error);
  EXPECT_EQ(exits, 1);
  EXPECT_TRUE(terminal.is_cooked());
}

TEST_F(TheEventLoop, ReadsCharactersAndNamedKeysAndSkipsOthers) {
  const std::string function_key = "\x1bOP";
  EXPECT_THAT(events_of("ñ\x1bOA" + function_key + "\x1b[6~\r"),
              ElementsAre(Event(U'ñ'), Event(keys::up), Event(keys::page_down), Event(keys::enter)));
}

TEST_F(TheEventLoop, ReadsClicksThatArriveTogetherInOrder) {
  EXPECT_THAT(
      events_of("\x1b[<0;3;2M\x1b[<0;3;2m\x1b[<2;4;2M\x1b[<2;4;2m\x1b[<65;1;1M"),
      ElementsAre(Event(Click{Button::left, {1, 2}}), Event(Release{{1, 2}}), Event(Click{Button::right, {1, 3}}),
                  Event(Release{{1, 3}}), Event(Click{Button::wheel_down, {0, 0}})));
}

TEST_F(TheEventLoop, ReadsTheClicksOfOlderTerminals) {
  terminal.type_name.set("screen");
  const std::string right_down_in_column_200 = "\x1b[M\"\xe9!";
  const std::string up = "\x1b[M#!!";
  EXPECT_THAT(events_of(right_down_in_column_200 + up),
              ElementsAre(Event(Click{Button::right, {0, 200}}), Event(Release{{0, 0}})));
}

TEST_F(TheEventLoop, LosesNoClickOfALongBurst) {
  std::string burst;
  std::vector<Event> clicks;
  for (int column = 0; column < 20; ++column) {
    const std::string report = "\x1b[<0;" + std::to_string(column + 1) + ";1";
    burst.append(report).append("M").append(report).append("m");
    clicks.emplace_back(Click{Button::left, {0, column}});
    clicks.emplace_back(Release{{0, column}});
  }
  EXPECT_EQ(events_of(burst), clicks);
}

TEST_F(TheEventLoop, ReportsAResize) {
  run_and([this] {
    EXPECT_TRUE(terminal.resize({1, 1}));
    model.on_next_event = [this] { EXPECT_TRUE(terminal.type("q")); };
  });
  EXPECT_EQ(model.events.at(1), Event(Resize{{1, 1}}));
}

TEST_F(TheEventLoop, WakesByItselfWhenTheModelWillChange) {
  model.lifetime = Millis{20};
  EXPECT_EQ(run_and([] {}), Ending::done);
  EXPECT_GE(model.passed, Millis{20});
}

TEST_F(TheEventLoop, CallsBackWhenItsInputEnds) {
  EXPECT_EQ(run_and([this] { terminal.hang_up(); }), Ending::input_ended);
  EXPECT_EQ(exits, 1);
}

class ASignalToStop : public TheEventLoop, public ::testing::WithParamInterface<int> {
 protected:
  // So that a signal that is lost fails the test, and does not hang it.
  ASignalToStop() { model.lifetime = Millis{10'000}; }

  static void send() { EXPECT_EQ(std::raise(GetParam()), 0); }
};

TEST_P(ASignalToStop, EndsTheRunAtOnceEvenIfTheModelWasBusy) {
  EXPECT_EQ(run_and(send), Ending::interrupted);
  EXPECT_LT(model.passed, model.lifetime);
  EXPECT_EQ(exits, 1);
  EXPECT_TRUE(terminal.is_cooked());
  EXPECT_TRUE(terminal.receives("\x1b[?1049l"));
}

TEST_P(ASignalToStop, CannotCutTheCallbackShort) {
  bool was_pending = false;
  before_exit = [&] {
    send();
    sigset_t pending;
    sigpending(&pending);
    was_pending = sigismember(&pending, GetParam()) == 1;
  };
  run_and(send);
  EXPECT_TRUE(was_pending);
}

TEST_P(ASignalToStop, HasItsOldHandlerBackAfterTheRun) {
  const auto usual = std::signal(GetParam(), SIG_IGN);
  run_and(send);
  EXPECT_EQ(std::signal(GetParam(), usual), SIG_IGN);
}

INSTANTIATE_TEST_SUITE_P(Each, ASignalToStop, ::testing::Values(SIGINT, SIGTERM, SIGHUP, SIGQUIT));

TEST_F(TheEventLoop, UsesRichColoursWhereThereAreSome) {
  EXPECT_THAT(output_for(U"x", orange_on_navy), HasSubstr("\x1b[38;5;208m\x1b[48;5;17m"));
}

TEST_F(TheEventLoop, GivesADirectColourTerminalRedGreenAndBlue) {
  const minesweeper::testing::Workspace folder;
  const std::string source = folder.file("direct.info", R"(direct|direct colour,
  colors#0x1000000, setaf=<fg %p1%06x>, setab=<bg %p1%06x>, use=xterm-256color,
)");
  ASSERT_EQ(std::system(("tic -o '" + folder.path("") + "' '" + source + "'").c_str()), 0);
  const minesweeper::testing::Variable terminfo("TERMINFO", folder.path(""));
  terminal.type_name.set("direct");
  model.picture.write({2, 0}, U"grey", {.fg = {244, BasicColour::none}});
  const std::string output = output_for(U"x", orange_on_navy);
  EXPECT_THAT(output, HasSubstr("<fg ff8700><bg 00015f>"));
  EXPECT_THAT(output, HasSubstr("<fg 808080>"));
}

TEST_F(TheEventLoop, FallsBackOnEightColours) {
  terminal.type_name.set("xterm");
  EXPECT_THAT(output_for(U"x", orange_on_navy), HasSubstr("\x1b[33m\x1b[44m"));
}

TEST_F(TheEventLoop, KeepsEmphasisWithoutColour) {
  const std::string output = output_for(U"x", {.fg = orange_on_navy.fg, .reverse = true}, {.colour = false});
  EXPECT_THAT(output, HasSubstr(";7m"));
  EXPECT_THAT(output, Not(HasSubstr("38;5")));
}

TEST_F(TheEventLoop, ShowsUnicodeButNothingThatWouldLeaveItsCell) {
  EXPECT_THAT(output_for(U"⚑ñ\a雷", {}), HasSubstr("⚑ñ??"));
}

TEST_F(TheEventLoop, ShowsAsciiInALocaleWithoutUtf8) {
  terminal.locale.set("C");
  EXPECT_THAT(output_for(U"⚑ñ", {}), HasSubstr("Fn"));
}

TEST_F(TheEventLoop, ShowsUnicodeInAUtf8LocaleThatIsNotInstalled) {
  terminal.locale.set("xx_XX.UTF-8");
  EXPECT_THAT(output_for(U"⚑ñ", {}), HasSubstr("⚑ñ"));
}

TEST_F(TheEventLoop, RefusesATerminalThatCannotMoveItsCursor) {
  for (const char* const type : {"dumb", "no-such-terminal"}) {
    terminal.type_name.set(type);
    EXPECT_THAT([this] { run_and([] {}); }, ::testing::ThrowsMessage<NoTerminal>(HasSubstr(type)));
  }
}

TEST_F(TheEventLoop, RefusesAFile) {
  const int nothing = open("/dev/null", O_RDWR);
  const auto run_on_nothing = [&] {
    const Attachment attachment(nothing);
    run(model, {}, {});
  };
  EXPECT_THROW(run_on_nothing(), NoTerminal);
  close(nothing);
}

}  // namespace
}  // namespace terminal
