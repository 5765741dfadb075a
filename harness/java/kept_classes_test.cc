#include "harness/java/kept_classes.h"

#include <gtest/gtest.h>

#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck::kept_classes_test {
namespace {

class Keeping : public testing::Test {
 protected:
  Keeping() {
    for (const auto& [name, bytes] : classes) folder.write("classes/" + name, bytes);
    KeptClasses(file, "origin").keep(folder.path() + "/classes");
  }

  const KeptClasses::Files classes = {{"A.class", std::string("a \n\0b", 5)}, {"A$B.class", ""}};
  os::Scratch folder;
  std::string file = folder.path() + "/cache/kept";
};

TEST_F(Keeping, GivesTheSameFilesBackForTheSameOriginAlone) {
  EXPECT_EQ(KeptClasses(file, "origin").read(), classes);
  EXPECT_TRUE(KeptClasses(file, "another").read().empty());
  EXPECT_TRUE(KeptClasses({}, "origin").read().empty());
}

TEST_F(Keeping, GivesNothingIfAnyByteIsChangedOrTheEndIsLost) {
  const std::string whole = os::read_file(file);
  for (std::size_t i = 0; i < whole.size(); ++i) {
    std::string changed = whole;
    changed[i] ^= 1;
    for (const std::string& damaged : {changed, whole.substr(0, i)}) {
      folder.write("cache/kept", damaged);
      EXPECT_TRUE(KeptClasses(file, "origin").read().empty()) << i;
    }
  }
}

TEST_F(Keeping, APlaceThatCannotBeWrittenIsNoError) {
  const KeptClasses under_a_file(file + "/kept", "origin");
  under_a_file.keep(folder.path() + "/classes");
  EXPECT_TRUE(under_a_file.read().empty());
}

}  // namespace
}  // namespace tiltcheck::kept_classes_test
