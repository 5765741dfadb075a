// The main() of every scenario_test.
#include <gtest/gtest.h>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/console/console.h"
#include "harness/gtest/test_run.h"
#include "harness/os/file.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

ScenarioTestOptions parse_arguments(std::span<char*> words) {
  ScenarioTestOptions options;
  for (const std::string_view word : words) {
    std::string_view value = word;
    const std::string_view flag = take_until(value, '=');
    if (flag == "--files") {
      const std::string list = os::open_input(std::string(value)).read_rest();
      for (const std::string_view file : split(list, '\n')) options.files.emplace_back(file);
    } else if (flag == "--impl") {
      options.command = value;
    } else if (flag == "--course-only") {
      options.course_only = true;
    } else if (flag == "--hunt-checks") {
      options.hunt_checks = parse_count(value);
    } else if (flag == "--known-failures") {
      options.known_failures = value;
    } else if (flag == "--update-known-failures") {
      options.update_known_failures = true;
    } else {
      options.files.emplace_back(word);
    }
  }
  if (options.files.empty() && options.hunt_checks == 0)
    throw BadInput("this scenario_test has no files in its `srcs`");
  if (options.update_known_failures && !options.known_failures)
    throw BadInput("--update-known-failures needs a scenario_test that has `known_failures`");
  return options;
}

}  // namespace
}  // namespace tiltcheck

int main(int argc, char** argv) {
  // A case or a file that happens to be named DISABLED_... must still run.
  GTEST_FLAG_SET(also_run_disabled_tests, true);
  testing::InitGoogleTest(&argc, argv);
  try {
    const auto options = tiltcheck::parse_arguments(std::span(argv, argc).subspan(1));
    return tiltcheck::run_scenario_test(options) ? 0 : 1;
  } catch (const tiltcheck::BadFile& error) {
    tiltcheck::standard_error().write(to_string(error.diagnostic()));
  } catch (const std::exception& error) {
    tiltcheck::standard_error().write("error: " + tiltcheck::printable_lines(error.what()) + "\n");
  }
  return 1;
}
