#include "harness/testing/golden.h"

#include <gtest/gtest.h>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <stdexcept>

namespace tiltcheck {
namespace {

void rewrite(const std::string& path, std::string_view text) {
  // Only `bazel run` says where the checkout is, so `bazel test` can never rewrite a file.
  const char* checkout = std::getenv("BUILD_WORKSPACE_DIRECTORY");
  ASSERT_NE(checkout, nullptr) << "golden files are rewritten by `bazel run`, not `bazel test`";
  std::ofstream file(std::string(checkout) + "/" + path, std::ios::binary);
  file << text << std::flush;
  EXPECT_TRUE(file.good()) << "cannot write " << path;
}

}  // namespace

std::string read_test_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path + "; is it in the test's `data`?");
  return {std::istreambuf_iterator<char>(file), {}};
}

void expect_golden(const std::string& path, std::string_view actual) {
  if (std::getenv("TILTCHECK_REWRITE_GOLDEN") != nullptr) {
    rewrite(path, actual);
    return;
  }
  EXPECT_EQ(read_test_file(path), std::string(actual))
      << path << " differs; harness/testing/golden.h says how to rewrite it";
}

}  // namespace tiltcheck
