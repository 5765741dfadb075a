#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/hunt/hunt.h"
#include "harness/runner/implementation.h"

namespace tiltcheck {

struct GradeOptions {
  std::vector<Scenario> cases;
  bool cases_are_built_in = true;  // And so are kept to the scope.
  ScopeRequest scope;
  HuntOptions hunt;
  Patience patience;
};

struct Grade {
  enum class Verdict : std::uint8_t { kPass, kFail, kError };

  std::string submission;
  Verdict verdict = Verdict::kError;
  Exit status = Exit::kFailed;
  std::string edition;
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t skipped = 0;
  std::size_t checks = 0;
  std::vector<std::string> faults;  // Their names; for an error, its first line.
  std::string feedback;
  std::string failing_yaml;
};

// Runs the cases on one Java submission and hunts it. Whatever is wrong with it is in the result.
Grade grade_submission(const std::string& folder, Jdk& jdk, const GradeOptions& options);

}  // namespace tiltcheck
