// Sorts failures into groups that share a cause, and names the cause where that can be shown.
#pragma once

#include <memory>
#include <vector>

#include "harness/diagnose/hunt/hunt.h"
#include "harness/findings/finding.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

// Explains the failures of one subject. It runs cases of its own, so the subject must be past its
// judging. Those cases are the same for every command, and so are the names.
class Diagnoser {
 public:
  // `scope` says which sizes may be tried, and whether to go beyond the course.
  Diagnoser(Subject& subject, Scope scope);
  ~Diagnoser();

  // Each kept failure is in one group. Named groups come first, and wrong cases last.
  std::vector<Finding> diagnose(const Evidence& evidence);

  // The same for cases that state expectations. It also finds out whether the first failure of each
  // group with no name happens again in a new process, unless the game adds random tiles.
  std::vector<Finding> diagnose_cases(const Evidence& evidence);

  // One for each distinct fault, with one failure: of a minimal case, if that fails in a new
  // process.
  std::vector<Finding> minimal_findings(const Evidence& evidence);

 private:
  // For each failure, the named fault that explains it, or null.
  std::vector<const Fault*> faults_behind(const Failures& failures);
  Finding minimal_finding(const Finding& group);
  // Whether a finding with no name only shows again what an earlier one does.
  bool is_a_repeat(const Finding& finding, const std::vector<Finding>& earlier);

  struct Attribution;
  struct Profile;

  std::vector<Attribution> attribute(const Failures& failures);
  Profile& profile();

  Subject& subject_;
  Scope scope_;
  std::unique_ptr<Profile> profile_;
};

// The user's own cases may lie outside the scope. This widens it to the kinds of board that have
// failed, so that the probes include such boards too.
Scope widened_for(const Evidence& evidence, Scope scope, const Traits& traits);

}  // namespace tiltcheck
