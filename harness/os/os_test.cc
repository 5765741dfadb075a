#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <thread>

#include "harness/os/file.h"
#include "harness/os/file_fixture.h"
#include "harness/os/output.h"
#include "harness/os/paths.h"

namespace tiltcheck::os {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Files, AnOutputChangesNothingUntilItIsCommitted) {
  const std::string file = scratch.write("a", "old");
  {
    Output output(file);
    EXPECT_TRUE(output.replaces_a_file());
    EXPECT_TRUE(output.is_empty());
    output.write("new");
    output.flush();
    EXPECT_FALSE(output.is_empty());
    EXPECT_THAT(message_of<BadInput>([&] { Output{path("./a")}; }), HasSubstr("two outputs"));
  }
  EXPECT_EQ(read_file(file), "old");
  EXPECT_EQ(replace(file, "new"), std::nullopt);
  EXPECT_EQ(read_file(file), "new");
  EXPECT_THAT(names(), ElementsAre("a"));
}

TEST_F(Files, AnOutputThatCannotBeWrittenIsRefusedAtOnce) {
  EXPECT_THAT(message_of<SystemError>([&] { Output{path("no/such")}; }), HasSubstr("no/such"));
  EXPECT_THROW(Output{scratch.path()}, SystemError);
}

TEST_F(Files, AGrowingFileIsNotReplacedOrEmptiedWhileItIsOpen) {
  const std::string file = path("game");
  {
    Output opened_earlier(file);
    GrowingFile game(file, /*overwrite=*/false);
    game.write("one ");
    EXPECT_THAT(message_of<BadInput>([&] { GrowingFile(file, true); }), HasSubstr("in use"));
    EXPECT_THAT(message_of<BadInput>([&] { Output{file}; }), HasSubstr("in use"));
    EXPECT_THROW(std::ignore = opened_earlier.commit(), BadInput);
    game.write("two");
  }
  EXPECT_EQ(read_file(file), "one two");
  EXPECT_THAT(message_of<BadInput>([&] { GrowingFile(file, false); }), HasSubstr("--overwrite"));
  GrowingFile(file, /*overwrite=*/true).write("again");
  EXPECT_EQ(read_file(file), "again");
}

TEST_F(Files, EditsUnderTheLockLoseNoChange) {
  constexpr std::size_t kEdits = 20;
  const std::string file = scratch.write("count", "");
  const auto edit = [&] {
    for (std::size_t i = 0; i < kEdits; ++i) {
      const EditLock lock(file);
      replace(file, read_file(file) + "x");
    }
  };
  std::thread other(edit);
  edit();
  other.join();
  EXPECT_EQ(file_size(file), 2 * kEdits);
}

TEST_F(Files, AnInputThatCannotBeReadIsABadFile) {
  EXPECT_EQ(open_input(scratch.write("a", "text\n")).read_rest(), "text\n");
  EXPECT_THAT(message_of<BadFile>([&] { open_input(path("none")); }), HasSubstr("No such file"));
  EXPECT_THAT(message_of<BadFile>([&] { open_input(scratch.path()); }), HasSubstr("directory"));
  fs::resize_file(path("a"), Input::kMaxBytes + 1);
  EXPECT_THAT(message_of<BadFile>([&] { open_input(path("a")); }), HasSubstr("1 GiB"));
}

TEST(Paths, AreTakenApartAsText) {
  EXPECT_EQ(join_path("a", "向.YAML"), "a/向.YAML");
  EXPECT_EQ(parent_path("a/b/c"), "a/b");
  EXPECT_EQ(file_stem("a/b.tar.GZ"), "b.tar");
  EXPECT_EQ(file_extension("a/b.tar.GZ"), ".gz");
  EXPECT_THAT(path_parts("/a/b/"), ElementsAre("a", "b"));
  EXPECT_EQ(normal_path("./a/../b"), "b");
  EXPECT_EQ(relative_path("/a/b/c", "/a/d"), "../b/c");
}

TEST_F(Files, WildcardsMatchInAnyPartOfAPath) {
  for (const char* name :
       {"ann/p/A.yaml", "[b]/p/向.yaml", "[b]/p/c.txt", "cy/q", ".git/p/x.yaml"}) {
    scratch.write(name, "");
  }
  EXPECT_THAT(expand_wildcards(path("*/p/?.YAML")),
              ElementsAre(path("[b]/p/向.yaml"), path("ann/p/A.yaml")));
  EXPECT_THAT(expand_wildcards(path("[b*/p")), ElementsAre(path("[b]/p")));
  EXPECT_THAT(expand_wildcards(path(".*")), ElementsAre(path(".git")));
  EXPECT_THAT(expand_wildcards(path("*.none")), ElementsAre(path("*.none")));
}

}  // namespace
}  // namespace tiltcheck::os
