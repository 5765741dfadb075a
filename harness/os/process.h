#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "harness/base/streams.h"

namespace tiltcheck::os {

struct Command {
  std::vector<std::string> words;
  std::string directory;  // Empty for the current one.
  // Variables that differ from this process's. One with no value is removed.
  std::vector<std::pair<std::string, std::optional<std::string>>> environment;
  bool inherits_environment = true;  // If not, it has only those.
};

// Splits and expands `text` as the system's shell would, short of running anything. Throws
// BadInput.
Command parse_command(const std::string& text);

// Starts a program. It and its descendants are killed when the channel is destroyed or this process
// is interrupted. Destroy the channel before the calling thread ends. Throws StartError if the
// program cannot be run, and SystemError if no process can be made.
std::unique_ptr<Channel> start_process(const Command& command);

// Runs a brief program to its end, with no input. Nothing if it exits with status 0; otherwise what
// it printed, or how it ended.
std::optional<std::string> trouble_running(const Command& command);

// Keeps later children in this process's group, as Bazel asks of a test. Bazel then ends their
// descendants.
void share_process_group();

}  // namespace tiltcheck::os
