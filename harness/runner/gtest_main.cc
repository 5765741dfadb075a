// The main() of every scenario_test: registers a GoogleTest test for each case of the files named.
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <functional>
#include <map>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/report/text_report.h"
#include "harness/runner/implementation.h"
#include "harness/runner/runner.h"
#include "harness/scenario/corpus.h"
#include "harness/subject/engine_subject.h"

namespace tiltcheck {
namespace {

struct Arguments {
  std::vector<std::string> files;
  ImplementationChoice choice;
  bool course_only = false;
};

Arguments parse_arguments(std::span<char*> words) {
  Arguments arguments;
  for (const std::string_view word : words) {
    if (word == "--java") {
      const char* runfiles = std::getenv("TEST_SRCDIR");
      arguments.choice.java = runfiles != nullptr ? runfiles : ".";
    } else if (word.starts_with("--impl=")) {
      arguments.choice.command = word.substr(word.find('=') + 1);
    } else if (word == "--course-only") {
      arguments.course_only = true;
    } else if (word.starts_with("--files=")) {
      const std::string list =
          Input::open(std::string(word.substr(word.find('=') + 1))).read_rest();
      for (std::string_view rest = list; !rest.empty();)
        arguments.files.emplace_back(take_until(rest, '\n'));
    } else {
      arguments.files.emplace_back(word);
    }
  }
  if (arguments.files.empty()) throw Error("this scenario_test has no files in its `srcs`");
  return arguments;
}

class CaseTest final : public testing::Test {
 public:
  CaseTest(const Entry& entry, Subject& subject) : entry_(entry), subject_(subject) {}

  void TestBody() override {
    if (const auto* error = std::get_if<Diagnostic>(&entry_)) {
      GTEST_FAIL_AT(error->file.c_str(), error->position.line) << to_string(*error);
    }
    const auto& scenario = std::get<Scenario>(entry_);
    const Verdict verdict = judge(scenario, subject_);
    if (verdict.status == Status::kSkipped) GTEST_SKIP() << printable(verdict.reason);
    if (verdict.failure)
      GTEST_FAIL_AT(scenario.file.c_str(), scenario.line) << failure_text(*verdict.failure);
  }

 private:
  const Entry& entry_;
  Subject& subject_;
};

void register_tests(const std::vector<Entry>& entries, Subject& subject) {
  std::map<std::string, UniqueNames> suites;
  for (const Entry& entry : entries) {
    const auto* scenario = std::get_if<Scenario>(&entry);
    const CaseResult about = scenario != nullptr ? CaseResult::of(*scenario, {})
                                                 : CaseResult::of(std::get<Diagnostic>(entry));
    const std::string suite =
        printable(identifier(std::filesystem::path(about.file).stem().string()));
    const std::string name = suites[suite].claim(printable(identifier(about.name)));
    testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, about.file.c_str(),
                          about.line,
                          [&]() -> testing::Test* { return new CaseTest(entry, subject); });
  }
}

int run_tests(const Arguments& arguments) {
  share_process_group();
  Implementation outside(arguments.choice);
  EngineSubject linked(make_engine());
  Subject& subject = arguments.choice.outside() ? outside.subject() : linked;

  Selection selection;
  if (arguments.course_only) selection.scope = ScopeRequest().resolve(subject.edition());
  std::vector<Entry> entries;
  Corpus(arguments.files).read(Purpose::kRun, 1, [&](Entry entry) {
    const auto* scenario = std::get_if<Scenario>(&entry);
    if (scenario == nullptr || selection.takes(*scenario)) entries.push_back(std::move(entry));
  });
  if (const auto why = selection.why_empty()) throw Error(*why);
  register_tests(entries, subject);

  const int status = RUN_ALL_TESTS();
  print_error(notes_text(outside.notes()));
  const testing::UnitTest& run = *testing::UnitTest::GetInstance();
  if (run.skipped_test_count() == run.total_test_count()) throw Error("every case was skipped");
  return status;
}

}  // namespace
}  // namespace tiltcheck

int main(int argc, char** argv) {
  // A case or a file that happens to be named DISABLED_... must still run.
  GTEST_FLAG_SET(also_run_disabled_tests, true);
  testing::InitGoogleTest(&argc, argv);
  try {
    return tiltcheck::run_tests(tiltcheck::parse_arguments(std::span(argv, argc).subspan(1)));
  } catch (const std::exception& error) {
    tiltcheck::print_error("error: " + tiltcheck::printable_lines(error.what()) + "\n");
    return 1;
  }
}
