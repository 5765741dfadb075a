#include "harness/gtest/test_run.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/console/console.h"
#include "harness/examine/examine.h"
#include "harness/explain/standing.h"
#include "harness/files/case_files.h"
#include "harness/files/known_failures_file.h"
#include "harness/gtest/tested.h"
#include "harness/judge/trial.h"
#include "harness/os/environment.h"
#include "harness/os/paths.h"
#include "harness/os/process.h"
#include "harness/report/formats.h"
#include "harness/report/paragraph.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

void refuse_a_harmful_update() {
  const auto is_set = [](const char* name) { return os::environment_variable(name).has_value(); };
  // `bazel test` must change no source file. Only `bazel run` says where the workspace is.
  const bool is_bazel_test = is_set("TEST_TMPDIR") && !is_set("BUILD_WORKSPACE_DIRECTORY");
  if (is_bazel_test || is_set("GTEST_TOTAL_SHARDS") || GTEST_FLAG_GET(filter) != "*")
    throw BadInput("--update-known-failures must run every case; use `bazel run`, with no filter");
}

// A recording in YAML adds tiles, and expects at most its result, as expect_the_result() gives
// that. Each of its moves is to be checked all the same.
bool is_a_game(const Scenario& scenario) {
  if (!scenario.expects_something()) return true;
  // `play` also notes each key that moved nothing.
  const auto expects_no_result = [](const Step& step) {
    return !step.expected || *step.expected == State{.changed = false};
  };
  const Step& last = scenario.steps.back();
  const auto moves = std::span(scenario.steps).first(scenario.steps.size() - 1);
  return !scenario.all_orientations && !last.side && last.expected->board &&
         last.expected->max_score && std::ranges::all_of(moves, expects_no_result) &&
         std::ranges::any_of(moves, [](const Step& step) { return step.side && step.spawn; });
}

// Whether the filter is the FILE:LINE of a FAIL line of that entry. A game's names one of its
// moves.
bool is_named_by(std::string_view filter, const Entry& entry) {
  const std::size_t colon = filter.rfind(':');
  const std::string& file = entry.scenario ? entry.scenario->file : asserted(entry.problem).file;
  if (colon == kNowhere || !("/" + file).ends_with("/" + std::string(filter.substr(0, colon))))
    return false;
  const std::optional<std::int64_t> line = parse_integer(filter.substr(colon + 1));
  if (entry.problem && line == entry.problem->position.line) return true;
  if (!entry.scenario) return false;
  return line == entry.scenario->line ||
         std::ranges::any_of(entry.scenario->steps,
                             [&](const Step& step) { return line == step.position.line; });
}

class FunctionTest final : public testing::Test {
 public:
  explicit FunctionTest(std::function<void()> body) : body_(std::move(body)) {}
  void TestBody() override { body_(); }

 private:
  std::function<void()> body_;
};

// GoogleTest deals the tests that match the filter to the shards in turn, so if any does, the first
// shard has one.
bool no_test_matches_the_filter() {
  const bool is_first_shard = os::environment_variable("GTEST_SHARD_INDEX").value_or("0") == "0";
  return is_first_shard && testing::UnitTest::GetInstance()->test_to_run_count() == 0;
}

// The cases go through examine(), as those of `run` do. But it is GoogleTest that hands them over,
// one from each test, so that a crash of a C++ engine is in the test that caused it.
class TestRun {
 public:
  explicit TestRun(const ScenarioTestOptions& options)
      : options_(options), tested_(start_tested(options.command, {})) {
    if (options.known_failures)
      known_.emplace(*options.known_failures, options.update_known_failures);
    read_cases();
    register_tests();
    if (options.update_known_failures) refuse_a_harmful_update();
  }

  bool run() {
    bool tests_passed = false;
    bool all_are_skipped = false;
    const auto run_tests = [&](const EntrySink& sink, const auto& /*wanted*/) {
      sink_ = &sink;
      tests_passed = RUN_ALL_TESTS() == 0;
      std::fflush(stdout);  // The explanations follow on standard error.
      all_are_skipped = skips_every_case();
    };
    Examination examination =
        examine(*tested_.subject,
                {.cases = run_tests,
                 .known_failures = known_ ? &known_->list : nullptr,
                 .judges_each_at_once = true,
                 .line_finder = tested_.line_finder},
                {.on_case = [this](const Scenario& scenario,
                                   const Outcome& outcome) { report_case(scenario, outcome); },
                 .on_game = [](const Replayed& game) { report_game(game); },
                 .on_problem =
                     [](const Diagnostic& problem) {
                       fail_at(problem.file, problem.position.line, to_string(problem));
                     }});
    if (GTEST_FLAG_GET(list_tests)) return true;
    if (no_test_matches_the_filter())
      throw BadInput(say("bazel.no_test_matches",
                         {{"filter", GTEST_FLAG_GET(filter)}, {"example", first_name_}}));
    if (!all_are_skipped && !has_declined_the_ordinary_)
      std::erase_if(examination.gaps,
                    [](const Gap& gap) { return gap.kind == Gap::Kind::kAllSkipped; });
    if (known_ && options_.update_known_failures) known_->rewrite(examination);
    standard_error().write(idle_lines_ + closing_text(examination));
    return tests_passed && verdict_of(examination) == Verdict::kPassed;
  }

 private:
  void read_cases() {
    Selection selection;
    if (options_.course_only) selection.scope = ScopeRequest().resolve_for(*tested_.subject);
    const ReadOptions reading = {.purpose = Purpose::kRunOrReplay, .on_note = print_note};
    CaseFiles(options_.files, reading.purpose).read(reading, [&](Entry entry) {
      if (entry.scenario) {
        // Every shard notices every case, and so can tell a line of the list that names none.
        if (known_) known_->list.notice(*entry.scenario);
        entry.is_recording |= is_a_game(*entry.scenario);
        if (!selection.takes(*entry.scenario, !entry.is_recording)) return;
      }
      entries_.push_back(std::move(entry));
    });
    for (const Gap& gap : selection.gaps()) {
      if (gap.kind == Gap::Kind::kNothingToJudge) throw BadInput(say(gap.what));
    }
  }

  // A filter may also be the FILE:LINE of a case, as its FAIL line has it.
  void register_tests() {
    std::vector<std::string> at_the_filters_line;
    for (const Entry& entry : entries_) {
      const Result about =
          entry.scenario ? Result::of(*entry.scenario, {}) : Result::of(asserted(entry.problem));
      const std::string name = add_test(about, [this, &entry] { (*sink_)(entry); });
      if (is_named_by(GTEST_FLAG_GET(filter), entry)) at_the_filters_line.push_back(name);
    }
    if (!at_the_filters_line.empty()) GTEST_FLAG_SET(filter, join(at_the_filters_line, ":"));
    // The list cannot hold what a hunt finds.
    if (options_.hunt_checks > 0 && !options_.update_known_failures)
      add_test({.file = "hunt", .line = 1, .name = "finds no fault"}, [this] { run_hunt(); });
  }

  // Returns its full name.
  std::string add_test(const Result& about, const std::function<void()>& body) {
    const std::string suite = printable(identifier(os::file_stem(about.file)));
    const std::string name = names_by_suite_[suite].claim(printable(identifier(about.name)));
    testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, about.file.c_str(),
                          about.line,
                          [body]() -> testing::Test* { return new FunctionTest(body); });
    std::string full_name = suite + "." + name;
    if (first_name_.empty()) first_name_ = full_name;
    return full_name;
  }

  static const testing::TestInfo* running_test() {
    return testing::UnitTest::GetInstance()->current_test_info();
  }

  // `text` is whole lines.
  static void fail_at(const std::string& file, int line, const std::string& text) {
    const std::string name =
        std::string(running_test()->test_suite_name()) + "." + running_test()->name();
    ADD_FAILURE_AT(file.c_str(), line) << text << say("bazel.rerun", {{"name", name}});
  }

  void report_case(const Scenario& scenario, const Outcome& outcome) {
    has_declined_the_ordinary_ |= outcome.declined_the_ordinary;
    if (outcome.status == Status::kSkipped) GTEST_SKIP() << printable(say(outcome.reason));
    if (outcome.status != Status::kFailed) return;
    const std::string text =
        outcome.failure
            ? failure_text(*outcome.failure)
            : fail_line(place(scenario.file, {scenario.line}) + ": " + say(outcome.reason));
    if (running_test() == nullptr) {
      idle_lines_ += text;
    } else {
      fail_at(scenario.file, scenario.line, text);
    }
  }

  static void report_game(const Replayed& game) {
    std::fputs(notes_text(game.notes).c_str(), stdout);
    if (game.status == Status::kPassed) return;
    if (game.status == Status::kSkipped) GTEST_SKIP();
    const Diagnostic& problem = asserted(game.problem);
    fail_at(problem.file, problem.position.line,
            game.status == Status::kFailed ? failed_game_text(game) : to_string(problem));
  }

  // It has a subject of its own, so that its test can hold the whole explanation.
  void run_hunt() const {
    const HuntOptions hunt = {.checks = options_.hunt_checks};
    const Tested hunted = start_tested(options_.command, limits_for_hunt({}, hunt));
    Examination examination =
        examine(*hunted.subject, {.hunt = hunt, .line_finder = hunted.line_finder});
    const Verdict verdict = verdict_of(examination);
    StringSink text;
    ReportSet reports;
    reports.add_report(make_error_log(text, /*with_notes=*/false));
    reports.add_report(make_hunt_text(text, {}));
    reports.add_examination(std::move(examination));
    reports.finish();
    if (verdict != Verdict::kPassed) return fail_at("hunt", 1, text.text());
    std::fputs(text.text().c_str(), stdout);
  }

  // One shard, or one filter, may rightly get only cases that the subject declines. So it is the
  // whole test that must have a case which can be judged.
  bool skips_every_case() const {
    if (testing::UnitTest::GetInstance()->skipped_test_count() == 0) return false;
    return std::ranges::all_of(entries_, [&](const Entry& entry) {
      if (!entry.scenario || find_unplayable_step(*entry.scenario)) return false;
      return judge(*entry.scenario, *tested_.subject).status == Status::kSkipped;
    });
  }

  // Each failure has been shown by its own test, so this gives only the causes.
  static std::string closing_text(const Examination& examination) {
    std::string text;
    for (const Finding& finding : examination.findings)
      text += finding.step() == nullptr ? caseless_text(finding) : cause_of_its_cases_text(finding);
    std::vector<std::string> notes = said(notes_and_gaps(examination));
    if (examination.edition != nullptr) notes.push_back(say(tested_note(examination)));
    if (!text.empty()) text.insert(0, "\n");
    text += notes_text(notes);
    for (const std::string& error : errors_of(examination)) text += error + "\n";
    return text;
  }

  const ScenarioTestOptions& options_;
  Tested tested_;
  std::optional<KnownFailuresFile> known_;
  std::vector<Entry> entries_;
  std::map<std::string, UniqueNames> names_by_suite_;
  std::string first_name_;
  bool has_declined_the_ordinary_ = false;
  const EntrySink* sink_ = nullptr;  // Of examine(), while the tests run.
  std::string idle_lines_;           // The failures of the list itself, which belong to no test.
};

}  // namespace

bool run_scenario_test(const ScenarioTestOptions& options) {
  os::share_process_group();
  return TestRun(options).run();
}

}  // namespace tiltcheck
