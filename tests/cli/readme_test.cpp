#include <gmock/gmock.h>

#include <algorithm>

#include "helpers/command_line.hpp"
#include "helpers/workspace.hpp"

namespace minesweeper::testing {
namespace {

using Lines = std::vector<std::string>;

/// The fenced block that follows `<!-- excerpt: ARGUMENTS -->` in a page, cut at each line `...`.
std::vector<Lines> passages_of(const std::string& page, const std::string& arguments) {
  const Lines lines = lines_in(text_of_file(MINESWEEPER_SOURCE_DIR "/" + page));
  const auto is_fence = [](const std::string& line) { return line.starts_with("```"); };
  const auto marker = std::ranges::find(lines, "<!-- excerpt: " + arguments + " -->");
  const auto opening = std::find_if(marker, lines.end(), is_fence);
  const auto first = std::ranges::next(opening, 1, lines.end());
  std::vector<Lines> passages(1);
  for (const std::string& line : Lines(first, std::find_if(first, lines.end(), is_fence))) {
    if (line == "...") {
      passages.emplace_back();
    } else {
      passages.back().push_back(line);
    }
  }
  std::erase(passages, Lines());
  return passages;
}

void expect_true_excerpt(const std::string& page, const std::string& arguments, const std::string& output) {
  const std::vector<Lines> passages = passages_of(page, arguments);
  ASSERT_FALSE(passages.empty()) << page << " has no excerpt of " << arguments;
  const Lines log = lines_in(output);
  auto rest = log.begin();
  for (const Lines& passage : passages) {
    const auto found = std::ranges::search(rest, log.end(), passage.begin(), passage.end());
    ASSERT_FALSE(found.empty()) << "The log does not go on with: " << ::testing::PrintToString(passage);
    rest = found.end();
  }
}

void expect_true_excerpt(const std::string& page, const std::string& arguments) {
  expect_true_excerpt(page, arguments, output_of(arguments));
}

}  // namespace

TEST(Readme, QuotesTheRealLogOfSeed42) { expect_true_excerpt("README.md", "--bot --seed 42"); }

TEST(Readme, QuotesTheRealAnswerToItsScreenshot) {
  const Outcome answer = run_words({"analyse", MINESWEEPER_SOURCE_DIR "/docs/screenshot.png"});
  expect_true_excerpt("README.md", "analyse docs/screenshot.png", answer.out);
}

TEST(Readme, QuotesTheRealReportOnItsGames) {
  const Outcome report = run_words({"coach", MINESWEEPER_SOURCE_DIR "/examples/games"});
  expect_true_excerpt("README.md", "coach examples/games", report.out);
}

TEST(BotManual, QuotesARealProof) {
  expect_true_excerpt("docs/bot.md",
                      "--bot --level expert --first-click opening --strength fast --seed 60 --show highlights");
}

}  // namespace minesweeper::testing
