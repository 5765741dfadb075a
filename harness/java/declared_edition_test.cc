#include <gtest/gtest.h>

#include "harness/java/solution.h"
#include "harness/os/paths.h"

namespace tiltcheck::declared_edition_test {
namespace {

class EditionOfProject : public testing::Test {
 protected:
  std::string edition_at(const std::string& path) const {
    const Edition* edition = edition_of_project_around(os::join_path(folder_.path(), path));
    return edition == nullptr ? "none" : std::string(edition->name);
  }

  void write_model(const std::string& sources, const std::string& package,
                   const std::string& members) const {
    folder_.write(sources + "/" + package + "/Model.java",
                  "package " + package + "; public class Model {" + members + "}");
  }

  os::Scratch folder_;
};

TEST_F(EditionOfProject, IsToldFromTheSignaturesOfItsModel) {
  const std::string four = "public Model(int[][] rows, int a, int b, boolean c) {}";
  write_model("a", "game2048", four + "public boolean tilt(final Side side) { broken( }");
  write_model("b", "game2048", four + "public void tilt(Side side) {}");
  write_model("c/src", "game2048", "Model(int rows[][], int a, int b) {} // " + four + "\n");
  write_model("d/src", "game2048logic", "Model(int[][] rows, int a) {}");
  EXPECT_EQ(edition_at("a/game2048/T.java"), "sp21");
  EXPECT_EQ(edition_at("b/T.java"), "fa22");
  EXPECT_EQ(edition_at("c/tests/game2048/T.java"), "fa23");
  EXPECT_EQ(edition_at("d/tests/game2048logic/T.java"), "sp24");
}

TEST_F(EditionOfProject, TellsTheTwoModesOfOneRepositoryApart) {
  const std::string text =
      "package game2048logic; class GameLogic { void tilt() { moveTileUpAsFarAsPossible(); } }";
  folder_.write("proj0/src/game2048logic/GameLogic.java", text);
  folder_.write("proj0_hardmode/src/game2048logic/GameLogic.java", text);
  EXPECT_EQ(edition_at("proj0/tests/tester2048/T.java"), "sp25");
  EXPECT_EQ(edition_at("proj0_hardmode/tests/tester2048/T.java"), "sp25-hard");
}

TEST_F(EditionOfProject, IsNoneOutsideAProjectOrForAnUnknownModel) {
  write_model("known", "game2048logic", "Model(int[][] rows, int a) {}");
  write_model("old", "game2048", "Model(int size) {}");
  EXPECT_EQ(edition_at("beside/T.java"), "none");
  EXPECT_EQ(edition_at("old/game2048/T.java"), "none");
}

TEST_F(EditionOfProject, IsToldFromItsTestsOrItsTextWhereTheSignaturesAreAlike) {
  const std::string four =
      "Model(int[][] r, int a, int b, boolean c) { x(); } boolean tilt(Side s) {}";
  for (const std::string project : {"spring", "tested", "unwritten", "later"}) {
    write_model(project, "game2048",
                four + (project == "unwritten" ? "Model(int size) { /* To do. */ }" : ""));
    folder_.write(project + "/game2048/Board.java",
                  std::string("package game2048; class Board { Board(int[][] r") +
                      (project == "later" ? ") {} }" : ", int s) {} }"));
  }
  folder_.write("tested/game2048/TestEmptyConstructor.java", "");
  EXPECT_EQ(edition_at("spring/T.java"), "sp21");
  EXPECT_EQ(edition_at("tested/T.java"), "su21");
  EXPECT_EQ(edition_at("unwritten/T.java"), "su21");
  EXPECT_EQ(edition_at("later/T.java"), "su23");

  write_model("d/src", "game2048logic", "Model(int[][] r, int a) {} void tiltWrapper(Side s) {}");
  EXPECT_EQ(edition_at("d/T.java"), "sp24");
  folder_.write("d/tests/game2048logic/TestTask5.java", "");
  EXPECT_EQ(edition_at("d/T.java"), "fa24");
}

}  // namespace
}  // namespace tiltcheck::declared_edition_test
