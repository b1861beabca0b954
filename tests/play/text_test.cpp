#include "play/text.hpp"

#include <gmock/gmock.h>

namespace minesweeper::play {

TEST(ALocale, GivesSpanishOrElseEnglish) {
  for (const char* const locale : {"es", "es_AR.UTF-8", "es.UTF-8", "es:en"}) {
    EXPECT_EQ(language_of(locale), Language::spanish) << locale;
  }
  for (const char* const locale : {"", "C", "en_GB", "estonian", "fr_ES"}) {
    EXPECT_EQ(language_of(locale), Language::english) << locale;
  }
}

TEST(APercentage, NeverRoundsADoubtAndHasACommaInSpanish) {
  EXPECT_EQ(percent_of(0.113), (Text{"11.3%", "11,3%"}));
  EXPECT_EQ(percent_of(1e-9), (Text{"0.01%", "0,01%"}));
  EXPECT_EQ(percent_of(1 - 1e-9), (Text{"99.99%", "99,99%"}));
  EXPECT_EQ(percent_of(0), (Text{"0%", "0%"}));
  EXPECT_EQ(percent_of(1), (Text{"100%", "100%"}));
}

TEST(AClock, CountsMinutesPastTheHour) { EXPECT_EQ(clock_of(std::chrono::milliseconds(6'005'999)).english, "100:05"); }

TEST(APhrase, TakesItsValuesAsText) {
  EXPECT_EQ(Phrase("{0} and {1}", "{1} y {0}")("{1}", Text{"one", "uno"}), (Text{"{1} and one", "uno y {1}"}));
}

TEST(Wrapping, BreaksAtSpacesAndLineFeedsAndInsideOnlyALongWord) {
  const std::vector<std::u32string> lines{U"a bc", U"d", U"e", U"fghi", U"jk l"};
  EXPECT_EQ(wrapped(U"a bc d\ne fghijk l", 4), lines);
}

}  // namespace minesweeper::play
