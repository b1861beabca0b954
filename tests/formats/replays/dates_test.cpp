#include "formats/replays/dates.hpp"

#include <gtest/gtest.h>

#include "formats/files.hpp"
#include "formats/reading.hpp"

namespace minesweeper::testing {
namespace {

/// 1 February 2025, 17:33:58.
constexpr std::int64_t sample_time = 1'738'431'238;
const PlayedAt sample_date = std::chrono::sys_seconds(std::chrono::seconds(sample_time));

}  // namespace

TEST(ReplayDate, IsReadInEachWayThatProgramsWriteIt) {
  for (const char* const date : {"1.2.2025.17:33:58:9980", "2025-02-01 17:33:58", "1738431238", "1738431238546611"}) {
    EXPECT_EQ(date_in_text(date), sample_date) << date;
  }
}

TEST(ReplayDate, IsUnknownWhereItIsUnsetOrImpossible) {
  for (const char* const date : {"", "0", "yesterday", "30.2.2025", "1.258.2025", "1.1.1970", "1.1.67561"}) {
    EXPECT_EQ(date_in_text(date), std::nullopt) << date;
  }
}

TEST(ReplayDate, ComesFromTheHeaderOfAvfAndRawvf) {
  EXPECT_EQ(game_in(avf_of(sample_replay())).played_at, sample_date);
  EXPECT_EQ(game_in(replaced(avf_of(sample_replay()), "[3|", "[3|W4H3M2|")).played_at, sample_date);
  EXPECT_EQ(game_in("Width: 1\nHeight: 1\nTimestamp: 1.2.2025.17:33:58\nBoard:\n0\n").played_at, sample_date);
}

TEST(ReplayDate, ComesFromBothFormsOfEvf) {
  const std::string unnamed = with_nul("Ada") + std::string(2, '\0');
  const std::string times = big_endian(sample_time * 1'000'000, 8) + big_endian(0, 8);
  EXPECT_EQ(game_in(replaced(old_evf_of(sample_replay(), 3), unnamed, unnamed + "1738431238000000")).played_at,
            sample_date);
  EXPECT_EQ(game_in(replaced(evf_of(sample_replay()), std::string(16, '\1'), times)).played_at, sample_date);
}

TEST(ReplayDate, ComesFromRmvAndMvf) {
  EXPECT_EQ(game_in(replaced(rmv_of(sample_replay(), 2), "time", big_endian(sample_time, 4))).played_at, sample_date);
  EXPECT_EQ(game_in(mvf_097_of(mvf_data(sample_replay()))).played_at, date_in_text("1.2.2007.17:33:58"));
}

TEST(ReplayDate, IsWrittenToRawvf) {
  EXPECT_EQ(game_in(write_game(game_in(avf_of(sample_replay())), Format::rawvf)).played_at, sample_date);
}

}  // namespace minesweeper::testing
