#include "harness/diagnose/observe/line_finder.h"
#include "harness/gtest/tested.h"
#include "harness/java/build.h"
#include "harness/os/environment.h"

namespace tiltcheck {

Tested start_tested(const std::optional<std::string>& /*command*/, const SubjectLimits& limits) {
  const std::string runfiles = os::environment_variable("TEST_SRCDIR").value_or(".");
  return {start_solution(std::make_shared<Jdk>(), find_solution(runfiles), limits),
          make_line_finder};
}

}  // namespace tiltcheck
