#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/formats/recording.h"

namespace tiltcheck {

struct ConvertOptions {
  std::vector<std::string> paths;
  ReadOptions read;
  std::string to = "yaml";
  std::string edition = "sp21";
  std::string out = "-";
  std::optional<std::int64_t> game;
  std::optional<std::int64_t> at_move;
};

// Writes all that can be converted, and names the rest on standard error. After an error it
// replaces no existing file. Throws Error.
Exit convert(const ConvertOptions& options);

}  // namespace tiltcheck
