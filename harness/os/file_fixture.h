// What the tests of this package share, on every system.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/base/error.h"
#include "harness/os/environment.h"
#include "harness/os/file.h"
#include "harness/os/output.h"
#include "harness/os/paths.h"
#include "harness/os/process.h"

namespace tiltcheck::os {

// Far longer than anything here takes. It only keeps a broken test from hanging.
inline constexpr Seconds kLongWait = 30;

inline Permit overwriting() { return {Permit::To::kOverwrite}; }

// The message of the `Thrown` that `action` throws.
template <typename Thrown, typename Action>
std::string message_of(const Action& action) {
  try {
    action();
  } catch (const Thrown& error) {
    return error.what();
  }
  return "nothing was thrown";
}

class Files : public testing::Test {
 protected:
  Files() { prepare_process(); }

  std::string path(const std::string& name) const { return join_path(scratch.path(), name); }
  std::vector<std::string> names() const {
    std::vector<std::string> found = list_folder(scratch.path());
    for (std::string& name : found) name = file_name(name);
    return found;
  }
  // Returns the note, if there is one.
  static std::optional<std::string> replace(const std::string& file, std::string_view text) {
    Output output(file, overwriting());
    output.write(text);
    return output.commit();
  }

  Scratch scratch;
};

struct Printed {
  std::string output;
  std::string errors;
};

// Sends all that is queued, closes the input, and reads until the output is closed.
inline Printed converse(Channel& child) {
  Printed printed;
  const Seconds deadline = child.now() + kLongWait;
  while (child.output_is_open() && child.now() < deadline) {
    if (child.unsent_bytes() == 0) child.close_input();
    const Channel::Received received = child.exchange(1);
    printed.output += received.output;
    printed.errors += received.errors;
  }
  return printed;
}

}  // namespace tiltcheck::os
