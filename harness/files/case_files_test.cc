#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/files/case_files.h"
#include "harness/os/paths.h"

namespace tiltcheck {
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

}  // namespace
}  // namespace tiltcheck
