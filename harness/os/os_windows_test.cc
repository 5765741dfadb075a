#include <tuple>

#include "harness/os/file_fixture.h"
#include "harness/os/shared_windows.h"

namespace tiltcheck::os {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Command, IsSplitAsWindowsUsersWriteIt) {
  ASSERT_TRUE(::SetEnvironmentVariableW(L"TILTCHECK_WORD", L"x 向"));
  EXPECT_THAT(parse_command(R"("C:\My Games\" .\a\b.py 'c d' O'Neil "" %TILTCHECK_WORD% 5%)").words,
              ElementsAre(R"(C:\My Games\)", R"(.\a\b.py)", "c d", "O'Neil", "", "x 向", "5%"));
  const auto refusal = [](const std::string& text) {
    return message_of<BadInput>([&] { parse_command(text); });
  };
  EXPECT_THAT(refusal("a \"b"), HasSubstr("unclosed quote"));
  EXPECT_THAT(refusal("a | b"), HasSubstr("cmd /c"));
  EXPECT_THAT(refusal(" "), HasSubstr("empty"));
}

TEST(Command, ReachesTheProgramWordForWord) {
  const std::vector<std::string> words = {"a b.exe", "",      R"(c:\d e\)", R"(x\"y)",
                                          "\"",      R"(\\)", "向 上"};
  EXPECT_EQ(words_of(command_line_of(words)), words);
}

TEST(Command, AFolderThatPowerShellCompletedStaysOneWord) {
  const std::vector<std::string> words = words_of(R"(t check ".\my project\" --all)");
  EXPECT_THAT(words, ElementsAre("t", "check", R"(.\my project\)", "--all"));
}

TEST(Paths, TakeBackslashesAndGiveSlashes) {
  EXPECT_EQ(join_path(R"(C:\a b)", "向"), "C:/a b/向");
  EXPECT_EQ(file_name(R"(a\b.yaml)"), "b.yaml");
  EXPECT_EQ(as_the_system_writes("C:/a/b"), R"(C:\a\b)");
}

TEST_F(Files, AProgramIsFoundByItsEnding) {
  scratch.write("first/tool", "");
  scratch.write("second/tool.cmd", "");
  EXPECT_EQ(find_program("tool", {path("first"), "\"" + path("second") + "\""}),
            path("second/tool.cmd"));
  EXPECT_EQ(find_program("tool", {path("first")}), std::nullopt);
}

TEST_F(Files, AFileThatAnotherProgramHoldsIsKeptAndNamed) {
  const std::string file = scratch.write("grades.csv", "old");
  {
    Output output(file, overwriting());
    output.write("new");
    const Handle held(::CreateFileW(wide(file).c_str(), GENERIC_READ,
                                    FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0,
                                    nullptr));
    EXPECT_THAT(message_of<SystemError>([&] { std::ignore = output.commit(); }),
                HasSubstr("another program has it open"));
  }
  EXPECT_EQ(read_file(file), "old");
  EXPECT_THAT(names(), ElementsAre("grades.csv"));
}

TEST_F(Files, NulIsADeviceAndAReadOnlyFileIsRefused) {
  EXPECT_FALSE(Output("NUL", overwriting()).replaces_a_file());
  const std::string file = scratch.write("a", "old");
  ::SetFileAttributesW(wide(file).c_str(), FILE_ATTRIBUTE_READONLY);
  EXPECT_THROW(Output(file, overwriting()), SystemError);
  ::SetFileAttributesW(wide(file).c_str(), FILE_ATTRIBUTE_NORMAL);
}

// This test's own program, doing what one of the Child tests below does.
Command child_that(const std::string& does) {
  std::wstring self(MAX_PATH * 4, L'\0');
  self.resize(::GetModuleFileNameW(nullptr, self.data(), self.size()));
  return {.words = {narrow(self), "--gtest_also_run_disabled_tests",
                    "--gtest_filter=DISABLED_Child." + does, "--gtest_brief"},
          .environment = {{"XML_OUTPUT_FILE", std::nullopt},
                          {"TEST_PREMATURE_EXIT_FILE", std::nullopt}}};
}

TEST(DISABLED_Child, Echoes) {
  File input = File::standard(Stream::kInput);
  std::string buffer(4096, '\0');
  while (const std::size_t count = input.read(buffer)) {
    File::standard(Stream::kOutput).write({buffer.data(), count});
  }
  ::TerminateProcess(::GetCurrentProcess(), 0);
}

TEST(DISABLED_Child, Reports) {
  File::standard(Stream::kError).write("oops");
  File::standard(Stream::kOutput)
      .write(read_file("marker") + environment_variable("TILTCHECK_NEW").value_or("") +
             environment_variable("TILTCHECK_GONE").value_or(" gone"));
  ::TerminateProcess(::GetCurrentProcess(), 3);
}

TEST(DISABLED_Child, StartsAGrandchild) {
  // Not by start_process, whose own job would end it.
  std::wstring line = wide(command_line_of(child_that("HoldsALock").words));
  STARTUPINFOW startup = {.cb = sizeof startup};
  PROCESS_INFORMATION process{};
  ::CreateProcessW(nullptr, line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &startup,
                   &process);
  ::Sleep(INFINITE);
}

TEST(DISABLED_Child, HoldsALock) {
  GrowingFile held("held", overwriting());
  held.write("x");
  ::Sleep(INFINITE);
}

TEST(Process, ExchangesMoreThanAPipeHoldsInBothDirections) {
  const std::string text(1'000'000, 'x');
  const auto child = start_process(child_that("Echoes"));
  child->send(text);
  EXPECT_THAT(converse(*child).output, HasSubstr(text));
  EXPECT_EQ(child->await_end(kLongWait), (Ending{Ending::Kind::kExited, "0"}));
}

TEST_F(Files, AProcessGetsItsFolderAndEnvironment) {
  ASSERT_TRUE(::SetEnvironmentVariableW(L"Tiltcheck_Gone", L" here"));
  Command command = child_that("Reports");
  command.directory = parent_path(scratch.write("文 件/marker", "marker "));
  command.environment.emplace_back("TILTCHECK_NEW", "新");
  command.environment.emplace_back("TILTCHECK_GONE", std::nullopt);
  const auto child = start_process(command);
  const Printed printed = converse(*child);
  EXPECT_THAT(printed.output, HasSubstr("marker 新 gone"));
  EXPECT_EQ(printed.errors, "oops");
  EXPECT_EQ(child->await_end(kLongWait), (Ending{Ending::Kind::kExited, "3"}));
}

TEST(Process, WaitsForASilentChildAndSaysWhyOneCannotStart) {
  const auto waiting = start_process(child_that("Echoes"));
  EXPECT_EQ(waiting->await_end(0.01), std::nullopt);
  EXPECT_THAT(message_of<StartError>([] { start_process({{R"(.\no-such-program)"}}); }),
              HasSubstr("no-such-program`: No such file"));
}

TEST_F(Files, DestroyingAChannelEndsTheProgramsDescendants) {
  const auto becomes_true = [](const auto& condition) {
    for (int tries = 0; tries < kLongWait * 100 && !condition(); ++tries) ::Sleep(10);
    return condition();
  };
  const auto is_held = [&] { return !File::open_to_append(path("held")).try_lock(); };
  Command command = child_that("StartsAGrandchild");
  command.directory = scratch.path();
  auto child = start_process(command);
  ASSERT_TRUE(becomes_true([&] { return file_size(path("held")) > 0; }));
  EXPECT_TRUE(is_held());
  child.reset();
  EXPECT_TRUE(becomes_true([&] { return !is_held(); }));
}

}  // namespace
}  // namespace tiltcheck::os
