#include "arena/compliance.hpp"

#include <algorithm>
#include <functional>

#include "arena/command_line.hpp"

namespace minesweeper::arena {
namespace {

struct Duty {
  const char* name;
  std::function<void(Referee&)> after_greeting;
};

void play_dealt(Referee& referee, Level level, std::uint64_t games) {
  const Setup setup{level, FirstClick::opening, default_start(level.size, FirstClick::opening)};
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    referee.play({seed, seed, deal(setup, seed), setup.start});
  }
}

void play_laid(Referee& referee, Size size, const std::vector<Square>& mines) {
  referee.play({0, std::nullopt, Layout(size, mines), {0, 0}});
}

void play_one(Referee& referee) { play_dealt(referee, beginner, 1); }

void play_several(Referee& referee) { play_dealt(referee, beginner, 5); }

void play_oblongs(Referee& referee) {
  play_dealt(referee, {{2, 24}, 8}, 3);
  play_dealt(referee, {{24, 2}, 8}, 3);
}

void play_instant_games(Referee& referee) {
  play_laid(referee, {3, 3}, {{0, 0}});
  play_laid(referee, {3, 3}, {});
  play_one(referee);
}

// The first click floods all but a walled-off corner, and the news of it is longer than a pipe holds.
void play_great_flood(Referee& referee) { play_laid(referee, {100, 100}, {{98, 98}, {98, 99}, {99, 98}}); }

void play_and_quit(Referee& referee) {
  play_one(referee);
  referee.require_quitting();
}

Finding try_duty(const Duty& duty, const std::string& command, const Conditions& conditions, const StopFlag& stop) {
  Finding finding{duty.name, std::nullopt, ""};
  Transcript transcript;
  transcript.make_room(conditions.keeps_dialogue ? 1U << 20U : 0);
  try {
    Referee referee(split_command(command), conditions.limits, transcript, stop);
    referee.greet();
    duty.after_greeting(referee);
  } catch (const Foul& foul) {
    finding.foul = foul;
  }
  finding.dialogue = transcript.take();
  return finding;
}

}  // namespace

std::vector<Finding> check_compliance(const std::string& command, const Conditions& conditions, const StopFlag& stop) {
  const Duty greeting{"answers 'hello' with 'ready NAME', and flushes it", [](Referee& /*referee*/) {}};
  const std::vector<Duty> duties{{"plays legal moves to the end of a game", play_one},
                                 {"starts afresh with each 'game'", play_several},
                                 {"keeps rows and columns apart on boards of other shapes", play_oblongs},
                                 {"takes an 'end' that comes before any 'see'", play_instant_games},
                                 {"reads a 'see' of 10,000 squares", play_great_flood},
                                 {"says nothing after 'end', and exits on 'quit'", play_and_quit},
                                 {"exits at the end of its input", &Referee::require_ending_with_input}};
  std::vector<Finding> findings{try_duty(greeting, command, conditions, stop)};
  if (!findings.front().foul) {
    for (const Duty& duty : duties) {
      findings.push_back(try_duty(duty, command, conditions, stop));
    }
  }
  return findings;
}

bool complies(const std::vector<Finding>& findings) {
  return std::ranges::none_of(findings, [](const Finding& finding) { return finding.foul.has_value(); });
}

}  // namespace minesweeper::arena
