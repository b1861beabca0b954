#include "minesweeper/domain/bbbv.hpp"

#include <gmock/gmock.h>

#include "domain/helpers.hpp"

namespace minesweeper::testing {
namespace {

TEST(Bbbv, IsOneClickWhereOneFloodClearsTheBoard) { EXPECT_EQ(bbbv(layout_of({"...", "...", "..*"})), 1); }

TEST(Bbbv, IsAClickASquareWhereNothingFloods) { EXPECT_EQ(bbbv(layout_of({"...", ".*.", "..."})), 8); }

TEST(Bbbv, AddsTheFloodsAndTheNumbersThatNoneReaches) { EXPECT_EQ(bbbv(layout_of({"..*.*.."})), 3); }

TEST(Bbbv, IsZeroWithNothingToOpen) { EXPECT_EQ(bbbv(layout_of({"**"})), 0); }

}  // namespace
}  // namespace minesweeper::testing
