#pragma once

#include <span>
#include <string_view>

namespace tiltcheck {

// A file built into the binary by the `embedded_files` Bazel macro.
struct EmbeddedFile {
  std::string_view path;  // From the project's root.
  std::string_view text;
};

}  // namespace tiltcheck
