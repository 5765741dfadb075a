#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/java/solution.h"

namespace tiltcheck::written_tasks_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using enum Task;

std::set<Task> written_in(const std::string& members, std::string_view edition = "sp21",
                          const JavaSource& other = {}) {
  const std::vector<JavaSource> sources = {
      {"Model.java", "game2048", "package game2048; public class Model { " + members + " }"},
      other};
  return written_tasks(sources, *find_edition(edition));
}

TEST(WrittenTasks, CommentsPrintingAndTheSkeletonsOwnStatementsAreNoWork) {
  EXPECT_THAT(written_in(R"(
      Model(int score) { this.score = score; }
      void clear() { score = 0; }
      String toString() { for (;;) {} }
      boolean maxTileExists(Board b) { /* for (;;) */ System.out.println("while"); return false; }
      boolean tilt(Side side) {
        boolean changed; changed = false; log(toString()); clear(); return changed;
      })"),
              IsEmpty());
  EXPECT_THAT(written_in("int moveTileUpAsFarAsPossible(int[][] b) { return 0; }", "sp25"),
              IsEmpty());
}

TEST(WrittenTasks, ALoopAnIndexAMoveOrAPredicatesOwnAnswerIsWork) {
  EXPECT_THAT(written_in("void tiltColumn(int x) throws E { while (x < 0) {} }", "sp24"),
              ElementsAre(kTiltColumn));
  EXPECT_THAT(written_in("void tiltUp(int[][] b) { b[0][0] = b[0][0]; }", "sp25"),
              ElementsAre(kTiltNorth));
  EXPECT_THAT(written_in("void tilt() { board.move(0, 3, t); }"), ElementsAre(kTiltNorth));
  EXPECT_THAT(written_in("boolean maxTileExists(Board b) { return b.tile(0, 0).equals(2048); }"),
              ElementsAre(kMaxTile));
}

TEST(WrittenTasks, WorkInANestedClassCountsIfItIsCalled) {
  const std::string nested = "static class Lane { void slide() { for (;;) {} } } ";
  EXPECT_THAT(written_in(nested + "void tilt() { new Lane().slide(); }"), ElementsAre(kTiltNorth));
  EXPECT_THAT(written_in(nested + "void tilt() {}"), IsEmpty());
}

TEST(WrittenTasks, TheOtherSidesAreWrittenOnceTheBoardIsTurned) {
  EXPECT_THAT(written_in("void tilt(int[][] b) { MatrixUtils.rotateLeft(b); tiltUp(b); }", "sp25"),
              ElementsAre(kTilt));
  EXPECT_THAT(written_in("void tilt(Side s) { board.setViewingPerspective(s); }"),
              ElementsAre(kTilt));
  EXPECT_THAT(written_in("void tilt() { board.setViewingPerspective(Side.NORTH); }"), IsEmpty());
}

TEST(WrittenTasks, TheScoreAndTheAnswerOfTiltAreWrittenOnceTheyAreSetEvenInVain) {
  EXPECT_THAT(written_in("void tilt() { add(score); } void add(int score) { score += 4; }"),
              ElementsAre(kScore));
  EXPECT_THAT(written_in("void tilt() { f(changed); } void f(boolean changed) { changed = true; }"),
              ElementsAre(kChanged));
  EXPECT_THAT(written_in("boolean tilt() { return board != board; }"), ElementsAre(kChanged));
}

TEST(WrittenTasks, TheScoreMayHaveANameOfTheStudentsOwnButIsNotTheMaxScore) {
  for (const std::string name : {"colScore", "_score", "score_gained", "points", "newPoints"})
    EXPECT_THAT(written_in("void tilt() { " + name + " += 4; }"), ElementsAre(kScore)) << name;
  for (const std::string name : {"maxScore", "_maxScore", "pointer", "endPoint"})
    EXPECT_THAT(written_in("void tilt() { " + name + " = score; }"), IsEmpty()) << name;
}

TEST(WrittenTasks, WorkInAHelperCountsForItsCallersUnlessItIsAnotherTasks) {
  EXPECT_THAT(
      written_in("void tilt() { a(); } void a() { this.z(); } void z() { a(); for (;;) {} }"),
      ElementsAre(kTiltNorth));
  EXPECT_THAT(written_in("void tilt() { end(); } void end() { emptySpaceExists(); }"
                         "boolean emptySpaceExists() { for (;;) {} }"),
              ElementsAre(kEmptySpace));
  const std::string calls_up = "void tilt() { tiltUp(); } void tiltUp() { for (;;) {} }";
  EXPECT_THAT(written_in(calls_up, "sp25-hard"), ElementsAre(kTiltNorth));
}

TEST(WrittenTasks, AHelperMayBeInAnotherFileButIsNoneOfTheSkeletons) {
  const JavaSource board = {
      "Board.java", "game2048",
      "class Board { void slide() { for (;;) {} } int size() { return v[0]; } }"};
  EXPECT_THAT(written_in("void tilt() { board.slide(); }", "sp21", board), ElementsAre(kTiltNorth));
  EXPECT_THAT(written_in("void tilt() { board.size(); }", "sp21", board), IsEmpty());
}

TEST(WrittenTasks, ALoopOutsideAnyMethodIsNoOnes) {
  EXPECT_THAT(written_in("void tilt() {} static { for (;;) {} } int n = f(); { while (true) {} }"),
              IsEmpty());
}

}  // namespace
}  // namespace tiltcheck::written_tasks_test
