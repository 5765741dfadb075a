#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <thread>
#include <tuple>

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
    Output output(file, overwriting());
    EXPECT_TRUE(output.replaces_a_file());
    EXPECT_TRUE(output.is_empty());
    output.write("new");
    output.flush();
    EXPECT_FALSE(output.is_empty());
    EXPECT_THAT(message_of<BadInput>([&] { Output(path("./a"), overwriting()); }),
                HasSubstr("two outputs"));
  }
  EXPECT_EQ(read_file(file), "old");
  EXPECT_EQ(replace(file, "new"), std::nullopt);
  EXPECT_EQ(read_file(file), "new");
  EXPECT_THAT(names(), ElementsAre("a"));
}

TEST_F(Files, AnOutputThatCannotBeWrittenIsRefusedAtOnce) {
  EXPECT_THAT(message_of<SystemError>([&] { Output(path("no/such"), overwriting()); }),
              HasSubstr("no/such"));
  EXPECT_THROW(Output(scratch.path(), overwriting()), SystemError);
}

TEST_F(Files, AGrowingFileIsNotReplacedOrEmptiedWhileItIsOpen) {
  const std::string file = path("game");
  {
    Output opened_earlier(file, overwriting());
    GrowingFile game(file, Permit());
    game.write("one ");
    EXPECT_THAT(message_of<BadInput>([&] { GrowingFile(file, overwriting()); }),
                HasSubstr("in use"));
    EXPECT_THAT(message_of<BadInput>([&] { Output(file, overwriting()); }), HasSubstr("in use"));
    EXPECT_THROW(std::ignore = opened_earlier.commit(), BadInput);
    game.write("two");
  }
  EXPECT_EQ(read_file(file), "one two");
  EXPECT_THAT(message_of<BadInput>([&] { GrowingFile(file, Permit()); }), HasSubstr("--overwrite"));
  GrowingFile(file, overwriting()).write("again");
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

TEST_F(Files, AFileThatChangesBeforeTheCommitIsLeftAlone) {
  const std::string file = scratch.write("a.yaml", "read");
  Output edit(file, Permit::to_edit(file));
  Output created(path("b.yaml"), Permit());
  for (Output* output : {&edit, &created}) output->write("ours");
  for (const char* name : {"a.yaml", "b.yaml"}) scratch.write(name, "mine");
  EXPECT_THAT(message_of<BadInput>([&] { std::ignore = edit.commit(); }),
              HasSubstr("was changed while"));
  EXPECT_THAT(message_of<BadInput>([&] { std::ignore = created.commit(); }), HasSubstr("exists"));
  EXPECT_EQ(read_file(file) + read_file(path("b.yaml")), "minemine");
}

}  // namespace
}  // namespace tiltcheck::os
