// The main() of every scenario_test: registers a GoogleTest test for each case of the files named.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/console/console.h"
#include "harness/files/case_files.h"
#include "harness/java/build.h"
#include "harness/java/jdk.h"
#include "harness/java/solution.h"
#include "harness/judge/selection.h"
#include "harness/judge/trial.h"
#include "harness/os/environment.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"
#include "harness/os/process.h"
#include "harness/report/failure_text.h"
#include "harness/report/report.h"
#include "harness/subject/engine_subject.h"
#include "harness/subject/process_subject.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

struct Arguments {
  std::vector<std::string> files;
  std::optional<std::string> java;  // The folder of a solution.
  std::optional<std::string> command;
  bool course_only = false;
};

Arguments parse_arguments(std::span<char*> words) {
  Arguments arguments;
  for (const std::string_view word : words) {
    if (word == "--java") {
      arguments.java = os::environment_variable("TEST_SRCDIR").value_or(".");
    } else if (word.starts_with("--impl=")) {
      arguments.command = word.substr(word.find('=') + 1);
    } else if (word == "--course-only") {
      arguments.course_only = true;
    } else if (word.starts_with("--files=")) {
      const std::string list =
          os::open_input(std::string(word.substr(word.find('=') + 1))).read_rest();
      for (std::string_view rest = list; !rest.empty();)
        arguments.files.emplace_back(take_until(rest, '\n'));
    } else {
      arguments.files.emplace_back(word);
    }
  }
  if (arguments.files.empty()) throw BadInput("this scenario_test has no files in its `srcs`");
  return arguments;
}

class CaseTest final : public testing::Test {
 public:
  CaseTest(const Entry& entry, Subject& subject) : entry_(entry), subject_(subject) {}

  void TestBody() override {
    if (const std::optional<Diagnostic>& error = entry_.problem) {
      GTEST_FAIL_AT(error->file.c_str(), error->position.line) << to_string(*error);
    }
    const Scenario& scenario = asserted(entry_.scenario);
    const Outcome outcome = judge(scenario, subject_);
    if (outcome.status == Status::kSkipped) GTEST_SKIP() << printable(say(outcome.reason));
    if (outcome.failure)
      GTEST_FAIL_AT(scenario.file.c_str(), scenario.line) << failure_text(*outcome.failure);
  }

 private:
  const Entry& entry_;
  Subject& subject_;
};

void register_tests(const std::vector<Entry>& entries, Subject& subject) {
  std::map<std::string, UniqueNames> suites;
  for (const Entry& entry : entries) {
    const Result about =
        entry.scenario ? Result::of(*entry.scenario, {}) : Result::of(asserted(entry.problem));
    const std::string suite = printable(identifier(os::file_stem(about.file)));
    const std::string name = suites[suite].claim(printable(identifier(about.name)));
    testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, about.file.c_str(),
                          about.line,
                          [&]() -> testing::Test* { return new CaseTest(entry, subject); });
  }
}

// One shard, or one filter, may rightly get only cases that the subject declines. So it is the
// whole test that must have a case which can be judged.
bool skips_every_case(const std::vector<Entry>& entries, Subject& subject) {
  return std::ranges::all_of(entries, [&](const Entry& entry) {
    return entry.scenario && judge(*entry.scenario, subject).status == Status::kSkipped;
  });
}

std::unique_ptr<Subject> subject_for(const Arguments& arguments) {
  if (arguments.java)
    return start_solution(std::make_shared<Jdk>(), find_solution(*arguments.java));
  if (!arguments.command) return std::make_unique<EngineSubject>(make_engine());
  const Launcher launch = [command = os::parse_command(*arguments.command)] {
    return os::start_process(command);
  };
  return std::make_unique<ProcessSubject>(launch, ProcessOptions());
}

int run_tests(const Arguments& arguments) {
  os::share_process_group();
  const std::unique_ptr<Subject> started = subject_for(arguments);
  Subject& subject = *started;

  Selection selection;
  if (arguments.course_only) selection.scope = ScopeRequest().resolve_for(subject);
  std::vector<Entry> entries;
  read_entries(CaseFiles(arguments.files).sources(), {.on_note = print_note}, [&](Entry entry) {
    if (!entry.scenario || selection.takes(*entry.scenario)) entries.push_back(std::move(entry));
  });
  for (const Gap& gap : selection.gaps()) {
    if (gap.kind == Gap::Kind::kNothingToJudge) throw BadInput(say(gap.what));
  }
  register_tests(entries, subject);

  const int status = RUN_ALL_TESTS();
  const Traits& traits = subject.traits();
  if (arguments.java)
    print_note(say("note.tested", {{"file", traits.file}, {"edition", traits.edition->name}}));
  for (const Message& note : subject.notes()) print_note(say(note));
  if (const auto keys = subject.unknown_keys(); !keys.empty())
    print_note(say(gap_of_unknown_keys(keys).what));
  if (const std::optional<Stop> stop = subject.stop(); stop && stop->error) throw *stop->error;
  const testing::UnitTest& run = *testing::UnitTest::GetInstance();
  const bool judged_nothing =
      run.skipped_test_count() > 0 && run.skipped_test_count() == run.test_to_run_count();
  if (judged_nothing && skips_every_case(entries, subject)) throw BadInput(say("gap.all_skipped"));
  const std::vector<Finding> findings = findings_of_no_case(subject);
  for (const Finding& finding : findings) standard_error().write(caseless_text(finding));
  return findings.empty() ? status : 1;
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
    tiltcheck::standard_error().write("error: " + tiltcheck::printable_lines(error.what()) + "\n");
    return 1;
  }
}
