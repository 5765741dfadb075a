// What `check` does to one solution, and `grade` to each. They share these options and their
// defaults, so they give the same mark.
#pragma once

#include "harness/examine/examine.h"
#include "harness/java/jdk.h"
#include "harness/java/solution.h"
#include "harness/report/report.h"

namespace tiltcheck {

struct JudgingOptions {
  // Code that waits, or prints in an endless loop, costs this long each time. A right tilt takes
  // well under a millisecond.
  static constexpr Seconds kTimeout = 2;

  bool needs_a_sandbox = false;  // The one default that differs between the two.
  std::optional<std::string> user;
  const Edition* edition = nullptr;
  std::optional<std::string> skeleton;
  std::optional<std::string> rubric;
  std::vector<std::string> cases;
  bool built_in = false;  // The built-in corpus is run too. It is also run if there are no `cases`.
  HuntOptions hunt;
  ScopeRequest scope;
  SubjectLimits limits = {.timeout = kTimeout};

  bool has_built_in_cases() const { return built_in || cases.empty(); }
  // The user's own cases, with no hunt, may leave whole tasks untested.
  bool judges_tasks() const { return has_built_in_cases() || hunt.checks > 0; }
  // The files that no output may replace.
  std::vector<std::string> inputs() const;
};

class Checker {
 public:
  // Reads the cases, the rubric and the skeleton, and starts the JDK and its sandbox. Whatever it
  // throws is about those, and never about a solution. What is to be said of the cases goes to
  // `reports`.
  Checker(const JudgingOptions& options, int jobs, bool finds_lines, ReportSet& reports);

  // Of a submission that was not looked at: only what is the same for all.
  Examination blank_examination() const;
  // What the rubric's author should know of its effect on that solution.
  std::vector<Message> notes_on_the_rubric(const Examination& examination) const;

  // Whatever is wrong with the solution is in the result. Throws BadInput if there is no such
  // folder, and SystemError, which is never the solution's fault. It may be called from any thread.
  Examination check(const std::string& folder, const Listener& listener) const;

 private:
  void protect();
  void take_skeleton(const std::string& folder);
  void plan_the_cases(std::vector<Entry> cases);

  const JudgingOptions& options_;
  const Edition* edition_;  // Null if each solution's own is recognised.
  Plan plan_;
  std::shared_ptr<Jdk> jdk_;
  std::optional<Solution> skeleton_;
};

}  // namespace tiltcheck
