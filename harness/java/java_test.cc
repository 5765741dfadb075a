#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/java/build.h"
#include "harness/java/jdk.h"
#include "harness/java/solution.h"
#include "harness/os/paths.h"
#include "harness/subject/connection.h"
#include "harness/subject/engine_subject.h"
#include "harness/testing/golden.h"
#include "harness/words/words.h"

namespace tiltcheck::java_test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

// Far longer than anything here takes. It only keeps a broken test from hanging.
constexpr Seconds kLongWait = 120;

// The message of the StartError that `action` throws.
template <typename Action>
std::string start_error_of(const Action& action) {
  try {
    action();
  } catch (const StartError& error) {
    return error.what();
  }
  return "nothing was thrown";
}

TEST(DropImport, BlanksOutAnUnusedImportAndKeepsEveryLine) {
  std::string source = "package p;\nimport a.Gone;\nclass C { /* Gone */ }\n";
  EXPECT_THAT(say(asserted(drop_import(source, 2))), HasSubstr("import a.Gone;"));
  EXPECT_EQ(source, "package p;\n              \nclass C { /* Gone */ }\n");
}

TEST(DropImport, LeavesAnImportThatIsInUse) {
  const std::string before = "import a.Queue;\nclass C { Queue q; }\n";
  std::string source = before;
  EXPECT_EQ(drop_import(source, 1), std::nullopt);
  EXPECT_EQ(source, before);
}

TEST(DropImport, TakesAnAnnotationAndItsArgumentsWithIt) {
  std::string source = "import a.Pure;\n@Pure(is = (true)) class C {}";
  EXPECT_TRUE(drop_import(source, 1));
  EXPECT_EQ(trim(source), "class C {}");
}

class FindSolution : public testing::Test {
 protected:
  // Each has a text of its own.
  std::string add_model(const std::string& place) const {
    return folder.write(place + "/Model.java", "/* A */ // " + place + "\npackage game2048;\n");
  }
  Solution find() const { return find_solution(folder.path()); }
  std::string chosen() const { return find().sources[0].path; }

  os::Scratch folder;
};

TEST_F(FindSolution, PrefersProj0ThenThePackagesFolderThenTheLeastDeepAndSaysSo) {
  const std::string deep = add_model("a/b/c/misplaced");
  EXPECT_EQ(chosen(), deep);
  EXPECT_THAT(said(find().notes), IsEmpty());
  const std::string shallow = add_model("misplaced");
  EXPECT_EQ(chosen(), shallow);
  const std::string in_its_package = add_model("a/game2048");
  EXPECT_EQ(chosen(), in_its_package);
  const std::string in_proj0 = add_model("proj0");
  EXPECT_EQ(chosen(), in_proj0);
  EXPECT_THAT(said(find().notes), ElementsAre("testing " + in_proj0 + ", not " + in_its_package));
}

TEST_F(FindSolution, RefusesToChooseBetweenEquals) {
  const std::string one = add_model("ann/game2048");
  const std::string other = add_model("bob/game2048");
  EXPECT_THAT(start_error_of([&] { find(); }), HasSubstr("such as " + one + " and " + other));
}

TEST_F(FindSolution, AnExactCopyIsNoRival) {
  const std::string first = folder.write("a/game2048/Model.java", "package game2048;");
  folder.write("b/game2048/Model.java", "package game2048;");
  EXPECT_EQ(chosen(), first);
  EXPECT_THAT(said(find().notes), IsEmpty());
}

TEST_F(FindSolution, PassesOverHiddenFoldersAndOtherProjects) {
  add_model(".history/game2048");
  add_model("__MACOSX/game2048");
  folder.write("signpost/Model.java", "package signpost;");
  folder.write("game2048/TestModel.java", "package game2048;");
  EXPECT_THAT(start_error_of([&] { find(); }),
              HasSubstr("no Model.java or GameLogic.java of the 2048 project"));
}

TEST_F(FindSolution, APackageThatCouldNameAnotherPlaceIsNotUsedAsAPath) {
  for (const std::string package : {"../game2048", "/game2048", "C:game2048", "\\game2048"}) {
    const os::Scratch place;
    place.write("Model.java", "package " + package + "; // tilt");
    EXPECT_EQ(find_solution(place.path()).sources[0].package, "") << package;
  }
}

TEST_F(FindSolution, FollowsALinkToTheProjectButNoOtherLinkAndNoLoop) {
  add_model("elsewhere/work/game2048");
  const std::string repository = folder.path() + "/repository";
  os::make_folders(repository);
  const auto link = [&](const std::string& place, const std::string& target) {
    std::error_code ignored;
    std::filesystem::create_directory_symlink(target, folder.path() + "/" + place, ignored);
    return os::is_symlink(folder.path() + "/" + place);
  };
  if (!link("repository/other", "../elsewhere")) GTEST_SKIP() << "symlinks cannot be made here";
  ASSERT_TRUE(link("repository/src", ".."));
  ASSERT_TRUE(link("elsewhere/work/proj0", "../../repository"));
  EXPECT_FALSE(holds_a_solution(repository));

  ASSERT_TRUE(link("repository/proj0", "../elsewhere/work"));
  const Solution solution = find_solution(repository);
  EXPECT_EQ(solution.sources[0].path, repository + "/proj0/game2048/Model.java");
  EXPECT_THAT(said(solution.notes), IsEmpty());
}

TEST_F(FindSolution, NeedsAFolder) {
  EXPECT_THROW(find_solution(folder.path() + "/missing"), BadInput);
  EXPECT_THROW(find_solution(add_model("game2048")), BadInput);
}

TEST_F(FindSolution, TakesSiblingPackagesAndTheJarsBesideSrc) {
  add_model("src/game2048");
  folder.write("src/drawing/Tile.java", "package drawing;");
  const std::string jar = folder.write("lib/course.jar", "PK");
  const Solution solution = find_solution(folder.path() + "/src/game2048");
  ASSERT_EQ(solution.sources.size(), 2U);
  EXPECT_EQ(solution.sources[0].package, "game2048");
  EXPECT_EQ(solution.sources[1].package, "drawing");
  EXPECT_THAT(solution.jars, ElementsAre(jar));
}

TEST_F(FindSolution, TakesNothingFromBesideAFlatSubmission) {
  add_model("ann");
  folder.write("bob/Board.java", "package game2048;");
  EXPECT_EQ(find_solution(folder.path() + "/ann").sources.size(), 1U);
}

TEST(Jdk, TellsTheMachinesTroubleFromTheSolutions) {
  EXPECT_TRUE(sign_of_machine_failure("A.java:1: error: error while writing A: No space"));
  EXPECT_FALSE(sign_of_machine_failure("A.java:1: error: ';' expected"));
  EXPECT_FALSE(sign_of_machine_failure(
      "A.java:1: error: ';' expected\nint a // error: error while writing\n     ^\n"));
}

class Building : public testing::Test {
 protected:
  // Starting a JDK takes seconds, so the tests share one.
  static void SetUpTestSuite() { jdk = std::make_unique<Jdk>(); }
  static void TearDownTestSuite() { jdk.reset(); }

  static std::string right_text(const std::string& name) {
    return read_test_file("tools/e2e/java/game2048/" + name + ".java");
  }

  // A right solution, with one piece of its Model replaced.
  JavaBuild build(std::string_view from = "best", std::string_view to = "best") const {
    for (const std::string name : {"Board", "Side", "Tile"}) {
      folder.write("game2048/" + name + ".java", right_text(name));
    }
    folder.write("game2048/Model.java", replace_all(right_text("Model"), from, to));
    return {*jdk, find_solution(folder.path())};
  }

  static inline std::unique_ptr<Jdk> jdk;
  os::Scratch folder;
};

TEST_F(Building, ARightSolutionSpeaksTheProtocolAndItsFolderIsLeftAlone) {
  const JavaBuild built = build();
  EXPECT_THAT(said(built.solution().notes), IsEmpty());
  EXPECT_THAT(os::list_folder(folder.path() + "/game2048"), testing::Each(EndsWith(".java")));
  Connection program(os::start_process(built.command()));
  const auto ask = [&](const std::string& request) {
    program.send(request + "\n");
    return std::string(program.await(kLongWait).text);
  };
  EXPECT_THAT(ask("hello 1"), HasSubstr("hello edition=sp21"));
  EXPECT_THAT(ask("load board=2,2/0,0 score=0 max_score=0 goal=2048"), HasSubstr("board=2,2/0,0"));
  EXPECT_THAT(ask("tilt east"), AllOf(HasSubstr("board=0,4/0,0"), HasSubstr(" score=4")));
}

TEST_F(Building, ACompileErrorNamesTheUsersOwnFile) {
  EXPECT_THAT(start_error_of([&] { build("return moved;", "return moved"); }),
              AllOf(HasSubstr("the solution does not compile"),
                    HasSubstr(folder.path() + "/game2048/Model.java:")));
}

TEST_F(Building, AnImportThatCannotBeResolvedIsLeftOutWithANote) {
  folder.write("lib/pointer.jar", "version of a file that was never fetched");
  const JavaBuild built = build("package game2048;", "package game2048;\nimport absent.Thing;");
  EXPECT_THAT(said(built.solution().notes),
              ElementsAre(HasSubstr("Model.java:2: left out `import absent.Thing;`")));
}

TEST_F(Building, AGuiThatDoesNotCompileIsReducedToItsConstants) {
  folder.write("game2048/Main.java",
               "package game2048;\npublic class Main {\n  static final int GOAL = 2048;\n"
               "  public static void main(String[] args) { new Window(); }\n}\n");
  const JavaBuild built = build("holds(2048)", "holds(Main.GOAL)");
  EXPECT_THAT(said(built.solution().notes),
              ElementsAre(HasSubstr("Main.java: used only its constants")));
}

TEST_F(Building, ASourceThatIsNotUtf8IsConvertedInTheCopyAlone) {
  const JavaBuild built = build("// After a change.", "// caf\xe9 ");
  EXPECT_THAT(read_test_file(built.solution().sources[0].path), HasSubstr("caf\xe9 "));
}

TEST_F(Building, TheObservedCopyKeepsTheTypeOfEveryVariable) {
  const JavaBuild built =
      build("int n = size();",
            "int n = size(); char initial = side.name().charAt(0); float share = Math.abs(0.5f);"
            "short few = Short.parseShort(\"1\"); byte fewer = Byte.parseByte(\"1\");");
  const RewrittenBuild observed(*jdk, built, Rewriting::kObserved);
  for (const std::string name : {"initial", "share", "few", "fewer"}) {
    EXPECT_THAT(observed.table(), HasSubstr("\t" + name + "\t"));
  }
}

TEST_F(Building, BothCopiesKeepAConstantThatIsACaseLabel) {
  const JavaBuild built = build(
      "int n = size();", "int n = size(); final int a = 1 + 1; switch (n) { case a: n = 2; }");
  for (const Rewriting kind : {Rewriting::kObserved, Rewriting::kEdited})
    EXPECT_THAT(RewrittenBuild(*jdk, built, kind).table(), testing::Not(IsEmpty()));
}

}  // namespace
}  // namespace tiltcheck::java_test
