#include "harness/java/saves.h"

#include <gtest/gtest.h>

#include "harness/os/paths.h"

namespace tiltcheck::saves_test {
namespace {

TEST(SaveWatcher, SeesEachSaveOfASourceOnceAndNoOtherFile) {
  const os::Scratch folder;
  const std::string start = "package game2048logic; class GameLogic { int a = ";
  folder.write("GameLogic.java", start + "1; }");
  SaveWatcher watcher(folder.path());
  folder.write("report.html", "");
  EXPECT_FALSE(watcher.has_a_save());
  folder.write("GameLogic.java", start + "2; }");
  EXPECT_TRUE(watcher.has_a_save());
  watcher.await_a_save();
  EXPECT_FALSE(watcher.has_a_save());
}

TEST(SaveWatcher, SeesTheEndOfASaveThatBeganByEmptyingTheFile) {
  const os::Scratch folder;
  const std::string source = "package game2048logic; class GameLogic {}";
  folder.write("GameLogic.java", source);
  SaveWatcher watcher(folder.path());
  folder.write("GameLogic.java", "");
  watcher.await_a_save();
  EXPECT_FALSE(watcher.has_a_save());
  folder.write("GameLogic.java", source);
  EXPECT_TRUE(watcher.has_a_save());
}

}  // namespace
}  // namespace tiltcheck::saves_test
