#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/report/report.h"
#include "harness/runner/selection.h"
#include "harness/scenario/corpus.h"

namespace tiltcheck {

// What a run's verdicts left unjudged.
class Gaps {
 public:
  void add(const Verdict& verdict);
  std::vector<std::string> notes() const;

 private:
  std::set<std::string_view> omitted_;
  std::map<std::string, std::size_t> skipped_;
};

// Runs entries as they are read, in batches, and reports them in order.
class Runner {
 public:
  // Input errors are also printed to standard error. The report may be null.
  Runner(Subject& subject, Selection selection, Report* report, bool fail_fast = false);

  void add(Entry entry);
  bool wants_more() const { return !fail_fast_ || summary_.failed + summary_.errors == 0; }

  // Runs what is waiting. It is for the caller to finish the report.
  Summary finish();

 private:
  void run_batch();
  void record(const CaseResult& result);

  Subject& subject_;
  Selection selection_;
  Report* report_;
  bool fail_fast_;
  std::vector<Scenario> batch_;
  std::size_t batch_steps_ = 0;
  Summary summary_;
  Gaps gaps_;
  Evidence evidence_;
};

// For cases that are to judge other code, and so must all be readable and right. Prints each that
// is not to standard error, and then throws Error.
std::vector<Scenario> read_right_cases(const Corpus& corpus, int jobs);

}  // namespace tiltcheck
