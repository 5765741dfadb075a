#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/tilt.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/judge/helper_calls.h"

namespace tiltcheck::helper_calls_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Board column_with_a_pair() { return parse_board("2 0 0 0/2 0 0 0/0 0 0 0/4 0 0 0"); }

TEST(HelperTests, ATiltsCallsKeepAMergedTileFromMergingAgain) {
  const Edition& edition = *find_edition("sp25");
  const HelperCase calls =
      HelperTests(Task::kMoveTileUp, edition, false).of_a_tilt(column_with_a_pair());
  ASSERT_EQ(calls.size(), 3);
  EXPECT_THAT(calls[1].returns, ElementsAre(1));
  EXPECT_EQ(calls[2].after, tilt(column_with_a_pair(), Side::kNorth).board);
  EXPECT_EQ(call_text({Task::kMoveTileUp, calls[2]}, edition),
            "moveTileUpAsFarAsPossible(board, 3, 0, 1)");
}

TEST(HelperTests, WhatIsReturnedAfterNoMergeDependsOnTheEdition) {
  const auto returns = [](std::string_view edition, bool is_a_guess) {
    return HelperTests(Task::kMoveTileUp, *find_edition(edition), is_a_guess)
        .of_a_tilt(column_with_a_pair())
        .back()
        .returns;
  };
  EXPECT_THAT(returns("sp25", false), ElementsAre(0));
  EXPECT_THAT(returns("su25", false), ElementsAre(1));
  EXPECT_THAT(returns("su25", true), ElementsAre(0, 1));
  EXPECT_THAT(returns("sp24", false), IsEmpty());
}

TEST(HelperTests, AReplyNeedsTheRightBoardAndOneOfTheRightReturnValues) {
  const State right = {parse_board("4/0")};
  const std::vector<std::int64_t> returns = {0, 2};
  EXPECT_EQ(fault_in_reply({.state = right, .returned = 2}, right, returns), std::nullopt);
  EXPECT_EQ(fault_in_reply({.state = right, .returned = 1}, right, {}), std::nullopt);
  EXPECT_EQ(fault_in_reply({.state = right, .returned = 1}, right, returns), Symptom::kNone);
  EXPECT_EQ(fault_in_reply({.state = right}, right, returns), Symptom::kNone);
  EXPECT_EQ(fault_in_reply({.state = {parse_board("0/4")}}, right, {}), Symptom::kBoard);
  EXPECT_EQ(fault_in_reply({.kind = Reply::Kind::kError}, right, {}), Symptom::kError);
}

TEST(HelperTests, TheCallsOfEveryTiltEndWhereTheRulesDo) {
  for (const Task task : {Task::kMoveTileUp, Task::kTiltColumn}) {
    for (const char* edition : {"sp24", "sp25"}) {
      const auto cases = HelperTests(task, *find_edition(edition), false).of_every_tilt();
      EXPECT_GT(cases.size(), 1000);
      for (const HelperCase& calls : cases) {
        ASSERT_EQ(calls.back().after, tilt(calls[0].before, Side::kNorth).board);
      }
    }
  }
}

}  // namespace
}  // namespace tiltcheck::helper_calls_test
