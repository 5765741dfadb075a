#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/java/solution.h"
#include "harness/words/words.h"

namespace tiltcheck::handed_in_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> notes_for(const std::string& model, const std::string& members,
                                   const std::string& package = "game2048") {
  const std::vector<JavaSource> sources = {
      {"Model.java", "game2048", "class Model { void f() { " + model + " } }"},
      {"Board.java", package,
       "class Board { public void setViewingPerspective(Side s) {} " + members + " }"}};
  return said(notes_on_what_is_not_handed_in(sources));
}

TEST(HandedIn, AMemberThatWasAddedOrOpenedUpIsNamedIfTheModelUsesIt) {
  EXPECT_THAT(
      notes_for("b.isFull();", "boolean isFull() { return true; }"),
      ElementsAre(HasSubstr(
          "only Model.java is handed in, but it uses your change to Board.java: `isFull`")));
  EXPECT_THAT(notes_for("b.values[0] = null;", "public Tile[] values = make(4);"),
              ElementsAre(HasSubstr("`values`")));
  EXPECT_THAT(notes_for("t.x();", "public int x() {}", "game2048rendering"),
              ElementsAre(HasSubstr("`x`")));
}

TEST(HandedIn, WhatTheModelDoesNotOrCannotUseIsNot) {
  EXPECT_THAT(notes_for("b.size(); isFull();", "int size() {} boolean isFull() {}"), IsEmpty());
  EXPECT_THAT(notes_for("map.values(); a.make();", "private Tile[] values = make(4);"), IsEmpty());
  EXPECT_THAT(notes_for("point.x();", "int x() {}", "game2048rendering"), IsEmpty());
}

TEST(HandedIn, AClassInAnotherFileIsNamed) {
  const std::vector<JavaSource> sources = {
      {"GameLogic.java"}, {"MatrixUtils.java"}, {"a/Line.java"}};
  EXPECT_THAT(said(notes_on_what_is_not_handed_in(sources)),
              ElementsAre(HasSubstr("it uses Line.java")));
}

}  // namespace
}  // namespace tiltcheck::handed_in_test
