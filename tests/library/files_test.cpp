#include "minesweeper/formats/files.hpp"

#include <climits>
#include <cstdint>

#include "helpers/pictures.hpp"
#include "helpers/refusal.hpp"
#include "helpers/workspace.hpp"
#include "minesweeper/generator/generator.hpp"
#include "minesweeper/review/judge.hpp"

namespace minesweeper::testing {
namespace {

/// The second move opens a mine that the first has proved.
Recording blunder() { return parse_recordings({"game", "1 4\n.*.*\nopen 0 0\nopen 0 1\n"}).at(0); }

TEST(Files, AGeneratedBoardComesBackFromTheDisk) {
  const BoardRequest request{{beginner, FirstClick::opening, {2, 2}}, true};
  const std::vector<Field> fields{{generate(request, 1).value().layout, Square{2, 2}}};
  const Workspace workspace;
  EXPECT_EQ(parse_fields(load_file(workspace.file("board.txt", to_bytes(fields, Format::tatham)))), fields);
}

TEST(Files, SoDoAPositionAndAGame) {
  const Picture picture{"1F", ".."};
  EXPECT_EQ(picture_of(parse_positions({"", to_bytes(view_of(picture, 1), Format::mine)}).at(0).view), picture);
  EXPECT_EQ(parse_recordings({"", to_bytes(blunder(), Format::script)}).at(0).moves.size(), 2);
  const Recording replay = parse_recordings({"", to_bytes(blunder(), Format::rawvf)}).at(0);
  EXPECT_EQ(parse_recordings({"", to_bytes(replay, Format::rawvf)}).at(0).moves, replay.moves);
}

TEST(Files, ATypedBoardTakesItsOwnSigns) {
  EXPECT_EQ(picture_of(parse_positions({"", "q1\nqq\n"}, {.covered = "q"}).at(0).view), (Picture{".1", ".."}));
}

TEST(Files, AFaultIsAFileErrorThatNamesItsPlace) {
  EXPECT_THAT(refusal_by<FileError>([] { load_file("/no/such/file"); }), ::testing::HasSubstr("/no/such/file"));
  EXPECT_REFUSED(parse_fields({"short.txt", "2 2\n..\n", Format::grid}), "short.txt:");
  EXPECT_REFUSED(parse_positions({"empty.txt", ""}), "empty.txt");
  EXPECT_REFUSED(parse_recordings({"large", std::string((16 << 20) + 1, '.')}), "limit of 16 MiB");
  EXPECT_REFUSED(to_bytes({Field{Layout({2, 2})}}, Format::tatham), "at least 9 squares");
}

TEST(Files, APathIsNotCutShortAtANullCharacter) {
  const Workspace workspace;
  EXPECT_REFUSED(load_file(workspace.file("board.txt", "1 1\n.\n") + '\0' + ".old"), "null character");
}

TEST(Files, AFormatTakesOnlyItsOwnContent) {
  EXPECT_REFUSED(to_bytes({Field{Layout({2, 2})}}, Format::avf), "a layout cannot be written as avf");
  EXPECT_REFUSED(to_bytes(View({2, 2}, 1), Format::grid), "a position cannot be written as grid");
  EXPECT_REFUSED(to_bytes(blunder(), Format::mine), "a game cannot be written as mine");
}

TEST(Files, WhatACallerMadeUpIsChecked) {
  EXPECT_REFUSED(to_bytes({Field{Layout({2, 2}), Square{2, 0}}}, Format::grid), "(2,0) is off the board");
  Recording game = blunder();
  game.time_ms = INT64_MIN;
  EXPECT_REFUSED(to_bytes(game, Format::rawvf), "times and pixels");
  game.mouse.square_pixels = 0;
  EXPECT_REFUSED(to_bytes(game, Format::rawvf), "at least 1 pixel");
  game.moves.back().square = {0, 9};
  EXPECT_REFUSED(judge_game(game), "(0,9) is off the board");
}

TEST(BbbvRange, MayHaveTheWidestEndsThatAnIntHolds) {
  EXPECT_EQ((BbbvRange{INT_MIN, INT_MAX}.distance_to(5)), 0);
  EXPECT_EQ((BbbvRange{INT_MIN, 3}.distance_to(5)), 2);
  EXPECT_EQ((BbbvRange{9, INT_MAX}.distance_to(5)), 4);
}

TEST(JudgeGame, GivesTheVerdictWithItsProof) {
  const JudgedGame game = judge_game(blunder());
  EXPECT_EQ(game.result, Result::lost);
  EXPECT_EQ(game.verdict, Verdict::known_mine);
  EXPECT_EQ(game.bbbv, 2);
  EXPECT_EQ(game.moves.at(0).risk, std::nullopt);
  const JudgedMove& fatal = game.moves.at(1);
  EXPECT_EQ(fatal.risk, 1);
  EXPECT_EQ(fatal.verdict, Verdict::known_mine);
  EXPECT_THAT(fatal.remark, ::testing::HasSubstr("(0,1)"));
  EXPECT_TRUE(fatal.proofs.at(0).mined);
}

}  // namespace

}  // namespace minesweeper::testing
