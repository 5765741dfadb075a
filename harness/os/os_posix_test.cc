#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <tuple>

#include "harness/os/file_fixture.h"
#include "harness/os/posix.h"
#include "harness/os/terminal.h"

namespace tiltcheck::os {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

// Stands in for a full disk, as `ulimit -f` does.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(rlim_t bytes) {
    ::getrlimit(RLIMIT_FSIZE, &saved_);
    const rlimit lowered = {bytes, saved_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &lowered);
  }
  ~FileSizeLimit() { ::setrlimit(RLIMIT_FSIZE, &saved_); }

 private:
  rlimit saved_{};
};

// Makes the standard stream `stream` another open file for a while.
class Redirection {
 public:
  Redirection(int stream, int to) : stream_(stream), saved_(::dup(stream)) { ::dup2(to, stream); }
  ~Redirection() { ::dup2(saved_.get(), stream_); }

 private:
  int stream_;
  Descriptor saved_;
};

TEST_F(Files, AnOutputThatLostTextIsNeverPublished) {
  {
    Output output(path("new"), overwriting());
    const std::string message = message_of<SystemError>([&] {
      const FileSizeLimit limit(1000);
      output.write(std::string(100'000, 'x'));
    });
    EXPECT_THAT(message, HasSubstr("cannot write " + path("new")));
    // There is room again, and a careless caller goes on.
    EXPECT_THROW(std::ignore = output.commit(), SystemError);
  }
  EXPECT_THAT(names(), testing::IsEmpty());
}

TEST_F(Files, AnOutputKeepsTheModeAndASymlink) {
  const std::string file = scratch.write("a", "old");
  fs::permissions(file, fs::perms{0640});
  fs::create_symlink("a", path("link"));
  fs::create_symlink("later", path("dangling"));
  replace(path("link"), "new");
  replace(path("dangling"), "made");
  EXPECT_TRUE(is_symlink(path("link")));
  EXPECT_EQ(read_file(file), "new");
  EXPECT_EQ(read_file(path("later")), "made");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms{0640});
}

TEST_F(Files, AnOutputSaysThatHardLinksKeepTheOldText) {
  const std::string file = scratch.write("a", "old");
  fs::create_hard_link(file, path("b"));
  EXPECT_THAT(replace(file, "new"), testing::Optional(HasSubstr("hard links")));
  EXPECT_EQ(read_file(path("b")), "old");
}

TEST_F(Files, AnOutputKeepsTheGroup) {
  const std::string file = scratch.write("a", "old");
  const gid_t group = ::getgid() + 1;
  if (::chown(file.c_str(), -1, group) != 0) GTEST_SKIP() << "this user has no other group";
  EXPECT_EQ(replace(file, "new"), std::nullopt);
  struct stat status{};
  ASSERT_EQ(::stat(file.c_str(), &status), 0);
  EXPECT_EQ(status.st_gid, group);
}

TEST_F(Files, AnOutputKeepsExtendedAttributes) {
  const std::string file = scratch.write("a", "old");
  if (::setxattr(file.c_str(), "user.note", "kept", 4, 0) != 0) {
    GTEST_SKIP() << "this file system has no extended attributes";
  }
  EXPECT_EQ(replace(file, "new"), std::nullopt);
  std::string value(4, ' ');
  EXPECT_EQ(::getxattr(file.c_str(), "user.note", value.data(), value.size()), 4);
  EXPECT_EQ(value, "kept");
}

TEST_F(Files, AStandardStreamIsWrittenDirectlyEvenWithoutACommit) {
  const std::string file = scratch.write("log", "before ");
  {
    const Descriptor log(::open(file.c_str(), O_WRONLY | O_APPEND));
    const Redirection redirection(STDERR_FILENO, log.get());
    Output("/dev/stderr", overwriting()).write("after");
  }
  EXPECT_EQ(read_file(file), "before after");
  EXPECT_TRUE(is_standard_output("-") && is_standard_output("/dev/stdout"));
  EXPECT_FALSE(is_standard_output(file));
  EXPECT_FALSE(Output("-", overwriting()).replaces_a_file());
}

TEST_F(Files, APipeWithNoReaderIsNoErrorOfTheSystem) {
  Pipe pipe;
  pipe.read_end = Descriptor();
  const Redirection redirection(STDERR_FILENO, pipe.write_end.get());
  EXPECT_THROW(replace("/dev/stderr", "text"), PipeClosed);
}

TEST_F(Files, AnInputIsNotOverwrittenUnderAnyName) {
  const std::vector<std::string> inputs = {scratch.write("in", "")};
  fs::create_symlink("in", path("link"));
  EXPECT_THROW(require_replaceable(path("link"), {Permit::To::kOverwrite, inputs}), BadInput);
  EXPECT_NO_THROW(
      require_replaceable(scratch.write("other", ""), {Permit::To::kOverwrite, inputs}));

  const Descriptor in(::open(inputs[0].c_str(), O_RDONLY));
  const Redirection redirection(STDIN_FILENO, in.get());
  EXPECT_THROW(
      require_replaceable(inputs[0], {Permit::To::kOverwrite, std::vector<std::string>{"-"}}),
      BadInput);
}

TEST_F(Files, AGrowingFileKeepsNoPartOfAFailedWrite) {
  GrowingFile game(path("game"), Permit());
  game.write("whole");
  const auto write_too_much = [&] {
    const FileSizeLimit limit(8);
    game.write(" and more");
  };
  EXPECT_THROW(write_too_much(), SystemError);
  EXPECT_EQ(read_file(path("game")), "whole");
}

TEST_F(Files, PathsTellWhatIsThere) {
  scratch.write("folder/file", "abc");
  fs::create_symlink("folder", path("link"));
  fs::create_symlink("loop", path("loop"));
  ASSERT_EQ(::mkfifo(path("pipe").c_str(), 0600), 0);
  EXPECT_EQ(kind_of(path("link")), PathKind::kFolder);
  EXPECT_EQ(kind_of(path("link/file")), PathKind::kFile);
  EXPECT_EQ(kind_of(path("loop")), PathKind::kSymlinkLoop);
  EXPECT_EQ(kind_of(path("pipe")), PathKind::kOther);
  EXPECT_EQ(kind_of(path("none")), PathKind::kMissing);
  EXPECT_EQ(real_path(path("link/")), real_path(scratch.path()) + "/folder");
  EXPECT_EQ(file_size(path("link/file")), 3U);
  EXPECT_EQ(file_size(path("folder")), 0U);
  EXPECT_THAT(names(), ElementsAre("folder", "link", "loop", "pipe"));

  EXPECT_THROW(list_folder(path("none")), SystemError);
  EXPECT_THROW(make_folders(path("folder/file/more")), SystemError);
  EXPECT_THROW(enter_folder(path("none")), SystemError);
  EXPECT_THROW(remove_file(path("folder")), SystemError);
  EXPECT_NO_THROW(remove_file(path("none")));
}

TEST_F(Files, AProgramIsFoundInTheFirstFolderWhereItCanRun) {
  scratch.write("first/tool", "");
  fs::permissions(scratch.write("second/tool", ""), fs::perms::owner_all);
  EXPECT_EQ(find_program("tool", {path("first"), path("second")}), path("second/tool"));
  EXPECT_EQ(find_program("tool", {path("first")}), std::nullopt);
  EXPECT_NE(find_program("sh", search_path()), std::nullopt);
}

TEST(Scratch, IsPrivateAndLeavesNothing) {
  std::string folder;
  {
    const Scratch scratch;
    folder = scratch.path();
    scratch.write("a/b", "longer");
    EXPECT_EQ(read_file(scratch.write("a/b", "short")), "short");
    EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
  }
  EXPECT_EQ(kind_of(folder), PathKind::kMissing);
  EXPECT_THROW(make_private_folder(folder), SystemError);
}

TEST(InterruptDeathTest, RunsTheLiveCleanUpsNewestFirstAndEndsByTheSignal) {
  // The child must start afresh, since fork() would not copy the thread that waits for signals.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto interrupt = [] {
    const auto say = [](const char* text) {
      return [text] { File::standard(Stream::kError).write(text); };
    };
    const OnInterrupt older(say("older"));
    std::ignore = OnInterrupt(say("gone,"));
    const OnInterrupt newer(say("newer,"));
    std::raise(SIGTERM);
    ::sleep(static_cast<unsigned>(kLongWait));
  };
  EXPECT_EXIT(interrupt(), testing::KilledBySignal(SIGTERM), "newer,older");
}

TEST(Keyboard, TurnsOffATerminalsEchoAndRestoresIt) {
  const Descriptor keys(::posix_openpt(O_RDWR | O_NOCTTY));
  if (!keys) GTEST_SKIP() << "there are no pseudo-terminals here";
  ASSERT_EQ(::unlockpt(keys.get()), 0);
  const Descriptor terminal(::open(::ptsname(keys.get()), O_RDWR | O_NOCTTY));
  ASSERT_TRUE(terminal);
  const Redirection redirection(STDIN_FILENO, terminal.get());
  const auto echoes = [] {
    termios settings{};
    ::tcgetattr(STDIN_FILENO, &settings);
    return (settings.c_lflag & ECHO) != 0;
  };
  {
    const Keyboard keyboard;
    EXPECT_TRUE(keyboard.is_terminal());
    EXPECT_FALSE(echoes());
    EXPECT_FALSE(Keyboard::has_byte_within(0));
    ASSERT_EQ(::write(keys.get(), "w", 1), 1);
    ASSERT_TRUE(Keyboard::has_byte_within(kLongWait));
    EXPECT_EQ(Keyboard::read_byte(), 'w');
  }
  EXPECT_TRUE(echoes());
}

TEST(Command, IsSplitAsAShellWouldButRunsNothing) {
  ASSERT_EQ(::setenv("TILTCHECK_WORD", "x y", 1), 0);
  EXPECT_THAT(parse_command(R"(run 'a b' c\ d "$TILTCHECK_WORD")").words,
              ElementsAre("run", "a b", "c d", "x y"));
  const auto refusal = [](const std::string& text) {
    return message_of<BadInput>([&] { parse_command(text); });
  };
  EXPECT_THAT(refusal("a 'b"), HasSubstr("unclosed quote"));
  EXPECT_THAT(refusal("a | b"), HasSubstr("needs a shell"));
  EXPECT_THAT(refusal("a $(true)"), HasSubstr("needs a shell"));
  EXPECT_THAT(refusal(" "), HasSubstr("empty"));
}

TEST(Process, ExchangesMoreThanAPipeHoldsInBothDirections) {
  const std::string text(1'000'000, 'x');
  const auto child = start_process({{"cat"}});
  child->send(text);
  EXPECT_TRUE(converse(*child).output == text);
  EXPECT_EQ(child->await_end(kLongWait), (Ending{Ending::Kind::kExited, "0"}));
}

TEST_F(Files, AProcessGetsItsFolderAndEnvironment) {
  ASSERT_EQ(::setenv("TILTCHECK_GONE", "here", 1), 0);
  scratch.write("marker", "");
  const auto child = start_process(
      {.words = {"sh", "-c", "echo oops >&2; echo * $TILTCHECK_NEW $TILTCHECK_GONE; exit 3"},
       .directory = scratch.path(),
       .environment = {{"TILTCHECK_NEW", "new"}, {"TILTCHECK_GONE", std::nullopt}}});
  const Printed printed = converse(*child);
  EXPECT_EQ(printed.output, "marker new\n");
  EXPECT_EQ(printed.errors, "oops\n");
  EXPECT_EQ(child->await_end(kLongWait), (Ending{Ending::Kind::kExited, "3"}));
}

TEST(Process, SaysHowItEndedOrWhyItCannotStart) {
  EXPECT_THAT(
      start_process({{"sh", "-c", "kill -9 $$"}})->await_end(kLongWait),
      testing::Optional(testing::FieldsAre(Ending::Kind::kKilled, testing::StartsWith("9 "))));
  const auto waiting = start_process({{"cat"}});
  EXPECT_EQ(waiting->await_end(0.01), std::nullopt);
  EXPECT_FALSE(waiting->exchange(0).anything_happened);
  EXPECT_THAT(message_of<StartError>([] { start_process({{"./no-such-program"}}); }),
              HasSubstr("cannot start `./no-such-program`: No such file"));
}

TEST(Process, TroubleIsWhatAFailedProgramPrintedOrElseHowItEnded) {
  EXPECT_EQ(trouble_running({{"sh", "-c", "echo fine"}}), std::nullopt);
  EXPECT_EQ(trouble_running({{"sh", "-c", "echo oops >&2; exit 1"}}), "oops");
  EXPECT_THAT(trouble_running({{"sh", "-c", "exit 3"}}), testing::Optional(HasSubstr("status 3")));
  EXPECT_THAT(trouble_running({{"./no-such-program"}}),
              testing::Optional(HasSubstr("No such file")));
}

TEST_F(Files, DestroyingAChannelEndsTheProgramsDescendants) {
  // The grandchild holds a named pipe open, which reaches its end only when that has died.
  ASSERT_EQ(::mkfifo(path("alive").c_str(), 0600), 0);
  auto child = start_process({{"sh", "-c", "sleep 60 >alive & wait"}, scratch.path()});
  const Descriptor alive(::open(path("alive").c_str(), O_RDONLY));
  const Redirection redirection(STDIN_FILENO, alive.get());
  EXPECT_FALSE(Keyboard::has_byte_within(0));
  child.reset();
  ASSERT_TRUE(Keyboard::has_byte_within(kLongWait));
  EXPECT_EQ(Keyboard::read_byte(), std::nullopt);
}

}  // namespace
}  // namespace tiltcheck::os
