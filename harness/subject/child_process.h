#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/descriptor.h"
#include "harness/base/interrupt.h"

namespace tiltcheck {

struct Command {
  std::vector<std::string> words;
  std::string directory;  // Empty for the current one.
};

// Splits and expands `text` as a shell would, short of running anything. Throws Error.
Command parse_command(const std::string& text);

// A running program, with non-blocking pipes to its standard streams. It and its descendants are
// killed when this is destroyed or the process is interrupted. Destroy it before its thread ends.
class ChildProcess {
 public:
  // Throws Error if the program cannot be started.
  explicit ChildProcess(const Command& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // How it ended, such as "exited with status 1", if it has within `patience`.
  std::optional<std::string> ending(std::chrono::milliseconds patience) const;

  Descriptor input;
  Descriptor output;
  Descriptor errors;

 private:
  pid_t pid_ = 0;
  std::optional<OnInterrupt> kill_on_interrupt_;
};

// Keeps later children in this process's group, as Bazel asks of a test. Bazel then ends their
// descendants.
void share_process_group();

}  // namespace tiltcheck
