#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tiltcheck {

// The arguments of the macro in tools/defs.bzl, and one flag of the user's.
struct ScenarioTestOptions {
  std::vector<std::string> files;
  std::optional<std::string> command;
  bool course_only = false;
  std::int64_t hunt_checks = 0;
  std::optional<std::string> known_failures;
  bool update_known_failures = false;
};

// Registers a GoogleTest test for each case and game, and one for the hunt, and runs them. Then it
// explains the failures. Returns whether all is well. Throws Error.
bool run_scenario_test(const ScenarioTestOptions& options);

}  // namespace tiltcheck
