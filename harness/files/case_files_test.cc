#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/files/case_files.h"
#include "harness/os/paths.h"

namespace tiltcheck::case_files_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class HiddenFiles : public testing::Test {
 protected:
  // The names of the files that a run of the folder would read. It must have no problem.
  std::vector<std::string> names_found(const std::string& inside = "") const {
    const CaseFiles files(std::vector{os::join_path(folder.path(), inside)});
    EXPECT_THAT(files.problems(), IsEmpty());
    std::vector<std::string> names = files.paths();
    for (std::string& name : names) name = os::file_name(name);
    return names;
  }

  os::Scratch folder;
};

TEST_F(HiddenFiles, ThoseOfOtherProgramsArePassedOver) {
  const std::string good = "{before: 2 2, side: w, score: 4}\n";
  folder.write("a.yaml", good);
  folder.write("._a.yaml", "\x05\x16\x07Mac OS X");
  folder.write(".#a.yaml", "ann@laptop.123");
  folder.write("__MACOSX/a.yaml", "\x05\x16\x07");
  folder.write(".git/a.yaml", good);
  folder.write(".github/workflows/ci.yml", "on: push\njobs: {}\n");
  folder.write(".travis.yml", "before_install:\n  - 2to3 x\n");
  folder.write(".goreleaser.yml", "before:\n  hooks: []\n");
  folder.write(".empty.yaml", "");
  folder.write(".cache.yml", "expire_after: 30\n");
  EXPECT_THAT(names_found(), ElementsAre("a.yaml"));
}

TEST_F(HiddenFiles, ThoseThatHoldCasesAreTakenEvenIfTheyAreFaulty) {
  folder.write(".a.yaml", "Before:\n  - [2, 2]\nscore: 0\n");
  folder.write(".secret/deep/b.yml", "before: 3\nscroe: 0\n");
  folder.write(".secret/deep/c.yaml", "before: 'int[][] b = {{2}};'\nscore: 0\n");
  folder.write(".secret/deep/d.json", R"({"before": [[2]], "score": 0})");
  folder.write(".secret/deep/e.yaml", "befoer: 2 2\nside: west\nafter: 4 0\n");
  EXPECT_THAT(names_found(), ElementsAre(".a.yaml", "b.yml", "c.yaml", "d.json", "e.yaml"));
}

TEST_F(HiddenFiles, AHiddenFolderThatTheUserNamesIsLikeAnyOther) {
  folder.write(".cases/a.yaml", "befoer: 2 2\n");
  EXPECT_THAT(names_found(".cases"), ElementsAre("a.yaml"));
}

using FoundFiles = HiddenFiles;

TEST_F(FoundFiles, JsonThatIsMeantAsACaseIsTakenHoweverItIsMistyped) {
  folder.write("a.json", "{'before':[[2,2]],'side':'west','score':8}");
  folder.write("b.json", R"({"befor":[[2,2]],"side":"west","score":8})");
  folder.write("c.json", "// mine\n{before: [[2]], score: 0}");
  folder.write("d.json", R"({"board":[[2]],"max_tile_exists":true})");
  folder.write("game.json", R"({"board":[[2]],"score":8,"game_over":false})");
  folder.write("layout.json", R"({"side":"left","before":"header"})");
  folder.write("report.json", R"({"status":"failed","before":[[2]],"side":"west","score":0})");
  EXPECT_THAT(names_found(), ElementsAre("a.json", "b.json", "c.json", "d.json"));
}

TEST_F(FoundFiles, GamesAreKnownByTheirEndingOrElseByTheirText) {
  const std::string log = "2 2\n0 0\n\n4 0\n0 2\n";
  for (const char* name : {"a.log", "b.TXT", "c", "d.py"}) folder.write(name, log);
  folder.write("LICENSE", "Words.\n");
  std::vector<std::string> names = CaseFiles(std::vector{folder.path()}, Purpose::kReplay).paths();
  for (std::string& name : names) name = os::file_name(name);
  EXPECT_THAT(names, ElementsAre("a.log", "b.TXT", "c"));
}

}  // namespace
}  // namespace tiltcheck::case_files_test
