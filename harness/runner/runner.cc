#include "harness/runner/runner.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/report/failure_text.h"
#include "harness/subject/engine_subject.h"

namespace tiltcheck {
namespace {

constexpr std::size_t kBatchSteps = 512;
constexpr std::size_t kFailuresKept = 2048;
constexpr std::size_t kMostSkipReasons = 5;

}  // namespace

void Gaps::add(const Verdict& verdict) {
  omitted_.insert(verdict.omitted.begin(), verdict.omitted.end());
  if (verdict.status != Status::kSkipped) return;
  const bool has_room = skipped_.size() < kMostSkipReasons || skipped_.contains(verdict.reason);
  ++skipped_[has_room ? verdict.reason.substr(0, 200) : "other reasons"];
}

std::vector<std::string> Gaps::notes() const {
  std::vector<std::string> notes;
  if (!omitted_.empty()) {
    notes.push_back(fmt::format("not compared where the implementation did not report them: {}",
                                fmt::join(omitted_, ", ")));
  }
  for (const auto& [reason, count] : skipped_) {
    notes.push_back(fmt::format("skipped {}: {}", counted(count, "case"), reason));
  }
  return notes;
}

Runner::Runner(Subject& subject, Selection selection, Report* report, bool fail_fast)
    : subject_(subject),
      selection_(std::move(selection)),
      report_(report),
      fail_fast_(fail_fast),
      evidence_(Standard::kStated, kFailuresKept) {}

void Runner::add(Entry entry) {
  if (auto* scenario = std::get_if<Scenario>(&entry)) {
    if (!selection_.takes(*scenario)) return;
    batch_steps_ += scenario->steps.size();
    batch_.push_back(std::move(*scenario));
    if (fail_fast_ || batch_steps_ >= kBatchSteps) run_batch();
    return;
  }
  run_batch();
  print_error(to_string(std::get<Diagnostic>(entry)));
  record(CaseResult::of(std::get<Diagnostic>(entry)));
}

void Runner::run_batch() {
  if (batch_.empty()) return;
  const std::vector<Verdict> verdicts = judge(batch_, subject_);
  for (std::size_t i = 0; i < batch_.size(); ++i) {
    gaps_.add(verdicts[i]);
    evidence_.add(batch_[i], verdicts[i]);
    record(CaseResult::of(batch_[i], verdicts[i]));
  }
  batch_.clear();
  batch_steps_ = 0;
}

void Runner::record(const CaseResult& result) {
  summary_.count(result.status);
  if (report_ != nullptr) report_->add(result);
}

Summary Runner::finish() {
  run_batch();
  if (const auto why = selection_.why_empty(); why && wants_more())
    add(Diagnostic{"tiltcheck", {}, *why});
  summary_.notes = gaps_.notes();
  if (const auto note = selection_.scope_note()) summary_.notes.push_back(*note);
  summary_.diagnoses = evidence_.diagnose();
  return summary_;
}

std::vector<Scenario> read_right_cases(const Corpus& corpus, int jobs) {
  EngineSubject rules;
  std::vector<Scenario> cases;
  std::size_t problems = 0;
  corpus.read(Purpose::kRun, jobs, [&](Entry entry) {
    auto* scenario = std::get_if<Scenario>(&entry);
    const auto failure = scenario != nullptr ? judge(*scenario, rules).failure : nullptr;
    if (scenario != nullptr && !failure) {
      cases.push_back(std::move(*scenario));
    } else {
      print_error(failure ? failure_text(*failure) : to_string(std::get<Diagnostic>(entry)));
      ++problems;
    }
  });
  if (problems > 0)
    throw Error("the cases must be readable and agree with the rules; mend the " +
                counted(problems, "problem") + " above");
  return cases;
}

}  // namespace tiltcheck
