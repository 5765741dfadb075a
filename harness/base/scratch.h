#pragma once

#include <filesystem>
#include <string_view>

#include "harness/base/interrupt.h"

namespace tiltcheck {

// A private temporary folder, removed with all in it on destruction or an interrupt.
class Scratch {
 public:
  // Throws Error.
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }
  // Makes any folders on the way, and returns the file's full path.
  std::filesystem::path write(const std::filesystem::path& relative, std::string_view text) const;

 private:
  std::filesystem::path path_;
  OnInterrupt remove_on_interrupt_;
};

}  // namespace tiltcheck
