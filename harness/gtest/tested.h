// What a scenario_test tests. Each test links one of the files that define this, so that a test of
// a C++ engine compiles none of the code for Java.
#pragma once

#include "harness/findings/examination.h"

namespace tiltcheck {

struct Tested {
  std::unique_ptr<Subject> subject;
  LineFinderMaker line_finder = nullptr;
};

// `command` is the test's `impl`. Throws StartError.
Tested start_tested(const std::optional<std::string>& command, const SubjectLimits& limits);

}  // namespace tiltcheck
