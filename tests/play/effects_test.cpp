#include <gmock/gmock.h>

#include "play/boards.hpp"

namespace minesweeper::play {
namespace {

class Effects : public ::testing::Test {
 protected:
  FakeHost host;
};

TEST_F(Effects, DrawTheBoardInFromTheCursor) {
  Seat seat(host, wish_for(wall()));
  seat.wait(45);
  EXPECT_THAT(seat.board(), ElementsAre(" ... ", ".....", ".....", ".....", " ... ", "     "));
}

TEST_F(Effects, SpreadAFloodFromTheClick) {
  Seat seat(host, wish_for(wall()));
  seat.click({0, 0});
  seat.wait(45);
  EXPECT_THAT(seat.board(), ElementsAre(" 2...", " 2...", " 2...", ".....", ".....", "....."));
  EXPECT_THAT(seat.words(), HasSubstr("(O_O)"));
}

TEST_F(Effects, SendAShockwaveFromTheMine) {
  Seat seat(host, wish_for(wall()));
  seat.click({5, 2});
  seat.wait(45);
  EXPECT_THAT(seat.board(), ElementsAre(".....", ".....", ".....", "..*..", "..*..", "..@.."));
  const Style on_the_crest = seat.look_of({3, 2}).style;
  seat.wait(1000);
  EXPECT_NE(seat.look_of({3, 2}).style, on_the_crest);
}

TEST_F(Effects, NeverHoldUpAMove) {
  Seat seat(host, wish_for(coin_toss()));
  seat.click({0, 0});
  seat.click({5, 1});
  EXPECT_THAT(seat.words(), HasSubstr(good_job));
}

TEST_F(Effects, CanBeTurnedOff) {
  host.files[Drawer::settings] = R"({"version":1,"animations":false})";
  Seat seat(host, wish_for(wall()));
  EXPECT_EQ(seat.app.next_change(), std::nullopt);
  seat.click({0, 0});
  EXPECT_EQ(seat.board()[5], " 2...");
}

TEST_F(Effects, AreSilentUntilSoundIsTurnedOn) {
  Seat seat(host, wish_for(wall()));
  seat.click({0, 0});
  seat.press(U's');
  EXPECT_THAT(seat.words(), HasSubstr("Sound is on."));
  seat.click({0, 3});
  seat.click({0, 4});
  seat.click({0, 2});
  EXPECT_THAT(host.sounds, ElementsAre(Sound::ping, Sound::explosion));
}

/// The samples of a tenth of a second.
std::vector<int> samples_in(const std::string& wav, int tenth) {
  std::vector<int> samples;
  for (int index = tenth * 2205; index < (tenth + 1) * 2205; ++index) {
    const auto low = static_cast<unsigned char>(wav.at(44 + 2 * index));
    samples.push_back(static_cast<signed char>(wav.at(45 + 2 * index)) * 256 + low);
  }
  return samples;
}

TEST(ASound, IsASecondOfWavThatDiesAway) {
  using namespace std::string_literals;
  for (const Sound sound : {Sound::ping, Sound::explosion}) {
    const std::string wav = wav_of(sound);
    EXPECT_EQ(wav.substr(0, 44),
              "RIFF\x68\xac\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x44\xac\0\0\2\0\x10\0"
              "data\x44\xac\0\0"s);
    EXPECT_GT(std::ranges::max(samples_in(wav, 0)), 10'000);
    EXPECT_LT(std::ranges::max(samples_in(wav, 9)), 1000);
  }
  EXPECT_NE(wav_of(Sound::ping), wav_of(Sound::explosion));
}

}  // namespace
}  // namespace minesweeper::play
