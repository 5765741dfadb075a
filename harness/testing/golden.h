// Golden files hold the text that a test expects. List them in the test's `data`. To rewrite them
// from what the code gives, run the test like this, and then review the diff:
//
//     tools/bazel run //harness/formats/edit:edit_test --run_under='env TILTCHECK_REWRITE_GOLDEN=1'
#pragma once

#include <string>
#include <string_view>

namespace tiltcheck {

// The bytes of a file in the test's `data`. `path` is from the project's root. Throws
// std::runtime_error if there is no such file.
std::string read_test_file(const std::string& path);

// Fails the test, showing the lines that differ, unless the file at `path` holds exactly `actual`.
void expect_golden(const std::string& path, std::string_view actual);

}  // namespace tiltcheck
