#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "harness/base/streams.h"

namespace tiltcheck::os {

// What a program is kept from. Only Linux can do it. Its memory is limited, and it can start no
// process, send no signal and open no connection.
struct Confinement {
  // The command is bubblewrap's, which finds the filter of system calls at this descriptor, and
  // sees to the files itself.
  static constexpr int kFilterDescriptor = 3;
  bool is_left_to_bubblewrap = false;
  // Otherwise Landlock lets it read only these, and write only in its own directory.
  std::vector<std::string> readable;
  static constexpr std::uint64_t kMostBytesWritten = std::uint64_t{64} << 20;
};

struct Command {
  std::vector<std::string> words;
  std::string directory;  // Empty for the current one.
  // Variables that differ from this process's. One with no value is removed.
  std::vector<std::pair<std::string, std::optional<std::string>>> environment;
  bool inherits_environment = true;  // If not, it has only those.
  std::optional<Confinement> confinement;
  // The rows and columns of a terminal to give it for all three streams. Windows gives it pipes.
  std::optional<std::pair<int, int>> terminal;
  std::optional<std::string> user;  // To run it as. Only root can.
};

// Lets that user read all that is in a folder of ours. Throws SystemError.
void lend_folder(const std::string& folder, const std::string& user);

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
