#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tiltcheck {

struct JavaSource {
  std::filesystem::path path;
  std::string package;
  std::string text;  // UTF-8, whatever the file's encoding.
};

// The files of a course solution that its Model may need.
struct Solution {
  std::vector<JavaSource> sources;  // Model.java is the first.
  std::vector<std::filesystem::path> jars;
  std::vector<std::string> notes;
};

// `folder` may be a whole course repository, its proj0, or the package's folder. Only reads. Throws
// Error if there is not one clear Model.java.
Solution find_solution(const std::filesystem::path& folder);

}  // namespace tiltcheck
