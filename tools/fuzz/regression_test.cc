#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include "tools/fuzz/readers.h"

namespace tiltcheck {
namespace {

TEST(Fuzz, EverySeedAndEveryPastFindIsHandled) {
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("tools/fuzz/inputs")) {
    if (entry.is_directory()) continue;
    std::ifstream file(entry.path(), std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    EXPECT_NO_THROW(exercise(entry.path().parent_path().filename().string(), bytes))
        << entry.path();
    ++count;
  }
  EXPECT_GE(count, 8);
}

}  // namespace
}  // namespace tiltcheck
