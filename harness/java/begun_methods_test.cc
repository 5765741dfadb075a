#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/java/solution.h"

namespace tiltcheck::begun_methods_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::set<std::string> begun_in(const std::string& members) {
  return begun_methods("package game2048; public class Model { " + members + " }");
}

TEST(BegunMethods, CommentsPrintingAndTheSkeletonsOwnStatementsAreNoWork) {
  EXPECT_THAT(begun_in(R"(
      boolean maxTileExists(Board b) { /* for (;;) */ System.out.println("while"); return false; }
      boolean tilt(Side side) { boolean changed = false; if (changed) { log(); } return changed; }
      int moveTileUpAsFarAsPossible(int[][] board, int r, int c, int minR) { return 0; })"),
              IsEmpty());
}

TEST(BegunMethods, ALoopARotationOrAPredicatesOwnAnswerIsWork) {
  EXPECT_THAT(begun_in("void tilt(int[][] b) { MatrixUtils.rotateLeft(b); tiltUp(b); }"),
              ElementsAre("tilt"));
  EXPECT_THAT(
      begun_in("@Deprecated(since = x()) void tiltColumn(int x) throws E { while (x < 0) {} }"),
      ElementsAre("tiltColumn"));
  EXPECT_THAT(begun_in("boolean maxTileExists(Board b) { return b.tile(0, 0).equals(2048); }"),
              ElementsAre("maxTileExists"));
}

TEST(BegunMethods, WorkInAHelperCountsForItsCallersUnlessItIsAnotherTasks) {
  EXPECT_THAT(begun_in("void tilt() { a(); } void a() { this.z(); } void z() { for (;;) {} }"),
              ElementsAre("a", "tilt", "z"));
  EXPECT_THAT(begun_in("void tilt() { end(); board.clear(); } void end() { emptySpaceExists(); }"
                       "boolean emptySpaceExists() { for (;;) {} } void clear() { for (;;) {} }"),
              ElementsAre("clear", "emptySpaceExists"));
}

TEST(BegunMethods, ALoopOutsideAnyMethodIsNoOnes) {
  EXPECT_THAT(begun_in("void tilt() {} static { for (;;) {} } int n = f(); { while (true) {} }"),
              IsEmpty());
}

}  // namespace
}  // namespace tiltcheck::begun_methods_test
