// Carries out a Command's `confinement` and `user`.
#pragma once

#include <sys/types.h>

#include <future>
#include <optional>
#include <string>

#include "harness/os/posix.h"
#include "harness/os/process.h"

namespace tiltcheck::os {

// A seccomp program, as the kernel takes it. It allows the system calls that Java needs to compute,
// to talk on its standard streams and to use files; any other fails. Throws SystemError if this is
// not Linux on a processor that it knows.
std::string system_call_filter();

// All that can be done for a command before the fork.
class Restraints {
 public:
  // Throws SystemError if this system cannot do what the command asks.
  explicit Restraints(const Command& command);

  // These run between fork and exec, in this order, so they must not allocate. If one fails, it
  // returns false and sets errno.
  bool become_the_user() const;
  bool confine() const;

  // Whether nothing but a FolderWatch limits how much it writes.
  bool writes_to_the_disk() const { return static_cast<bool>(ruleset_); }

 private:
  std::optional<std::pair<uid_t, gid_t>> user_;
  std::string filter_;      // Empty if there is no confinement.
  Descriptor ruleset_;      // Landlock's.
  Descriptor filter_pipe_;  // For bubblewrap.
};

// While it lives, a process is killed if it fills its folder, and so it cannot fill the disk.
class FolderWatch {
 public:
  FolderWatch(pid_t process, const std::string& folder);
  FolderWatch(const FolderWatch&) = delete;
  FolderWatch& operator=(const FolderWatch&) = delete;
  ~FolderWatch() { is_over_.set_value(); }

 private:
  std::promise<void> is_over_;
  std::future<void> watching_;  // Its destructor waits for the thread.
};

}  // namespace tiltcheck::os
