#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/scratch.h"
#include "harness/subject/connection.h"

namespace tiltcheck {

// The user's JDK, from JAVA_HOME or else PATH, with the adapter compiled. One JVM does all its
// compiling, since starting javac costs more than running it.
class Jdk {
 public:
  // Throws Error if there is no JDK 11 or later.
  Jdk();

  int version() const { return version_; }

  // Returns javac's messages if it fails. May be called from any thread.
  std::optional<std::string> compile(const std::vector<std::string>& arguments);

  // The command that runs the adapter on the class `model`.
  Command adapter_command(const std::string& class_path, const std::string& model) const;

 private:
  Command java_command(const std::vector<std::string>& arguments) const;
  void start_compiler();

  std::string java_;
  int version_ = 0;
  Scratch scratch_;
  std::mutex mutex_;
  std::unique_ptr<Connection> compiler_;
};

}  // namespace tiltcheck
