#include "play/storage/documents.hpp"

#include <gmock/gmock.h>

#include "helpers/pictures.hpp"
#include "support/io/input.hpp"

// The fixtures are files that players have: never change one. A new version gets a new fixture.
namespace minesweeper::play {
namespace {

std::string fixture(const std::string& name) {
  return io::read_file(MINESWEEPER_SOURCE_DIR "/tests/play/fixtures/" + name).bytes;
}

template <typename Value>
Value read_as(const std::string& document) {
  Value value;
  read_document(document, value);
  return value;
}

std::string with_replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(Version1, OfTheSettingsIsReadAndWritten) {
  const Settings settings{wide, true, true, false, true, Language::spanish};
  EXPECT_EQ(read_as<Settings>(fixture("settings-1.json")), settings);
  EXPECT_EQ(document_of(settings), fixture("settings-1.json"));
}

TEST(Version1, OfTheBestTimesIsReadAndWritten) {
  const BestTimes times{{{.level = expert, .no_guess = true}, Millis{187'250}, UINT64_MAX, "2025-01-31"}};
  EXPECT_EQ(read_as<BestTimes>(fixture("best-times-1.json")), times);
  EXPECT_EQ(document_of(times), fixture("best-times-1.json"));
}

TEST(Version1, OfTheUnfinishedGamesIsRead) {
  const std::vector<Record> games{{.rules = {{{2, 5}, 2}, FirstClick::safe},
                                   .seed = 42,
                                   .start = Square{0, 0},
                                   .layout = testing::layout_of({"..*..", "....*"}),
                                   .steps = {{Action::open, {0, 0}, Millis{0}},
                                             {Action::flag, {1, 2}, Millis{0}},
                                             {Action::unflag, {1, 2}, Millis{900}},
                                             {Action::flag, {0, 2}, Millis{1500}},
                                             {Action::chord, {0, 1}, Millis{2250}}},
                                   .time = Millis{4500},
                                   .helped = true}};
  EXPECT_EQ(read_as<std::vector<Record>>(fixture("unfinished-games-1.json")), games);
}

TEST(ASettingsFile, MayBeEditedByHand) {
  EXPECT_EQ(read_as<Settings>("\xef\xbb\xbf{\r\n\t\"sound\": true, // mine\r\n\t\"version\": 1\r\n}"),
            Settings{.sound = true});
}

TEST(ADocument, FromANewerVersionIsToldFromADamagedOne) {
  EXPECT_THROW(read_as<Settings>(R"({"version":2,"level":"anything"})"), NewerVersion);
}

class AnUnfinishedGame : public ::testing::TestWithParam<std::pair<const char*, const char*>> {};

TEST_P(AnUnfinishedGame, IsRefusedWhenDamaged) {
  const std::string damaged = with_replaced(fixture("unfinished-games-1.json"), GetParam().first, GetParam().second);
  EXPECT_ANY_THROW(read_as<std::vector<Record>>(damaged));
}

INSTANTIATE_TEST_SUITE_P(Damages, AnUnfinishedGame,
                         ::testing::Values(std::pair{"]]}]}", ""}, std::pair{"\"version\":1", "\"version\":0"},
                                           std::pair{"\"rows\":2", "\"rows\":4294967298"},
                                           std::pair{"\"rows\":2", "\"rows\":1001"}, std::pair{"4500", "-1"},
                                           std::pair{"\"42\"", "\"x\""}, std::pair{"chord", "dance"},
                                           std::pair{"[1,4]", "[0,2]"}, std::pair{"[1,4]", "[9,9]"},
                                           std::pair{"[0,1,\"chord\"", "[7,1,\"chord\""},
                                           std::pair{"[0,1,\"chord\"", "[1,4,\"open\""}));

}  // namespace
}  // namespace minesweeper::play
