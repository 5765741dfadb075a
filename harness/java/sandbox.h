// Keeps a submission's JVM away from the network, from other processes and from the user's files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/os/process.h"

namespace tiltcheck {

class Sandbox {
 public:
  // Takes the strongest kind in which `trial` exits with status 0. Throws SystemError, with the
  // cause for each kind, if there is none.
  Sandbox(const std::string& java_home, const os::Command& trial);

  // "bubblewrap" or "landlock".
  std::string_view name() const { return bubblewrap_ ? "bubblewrap" : "landlock"; }

  // `command`, which is then able to read only Java, the system's libraries and the `readable`
  // paths, and to write only in its own directory.
  os::Command around(os::Command command, const std::vector<std::string>& readable) const;

 private:
  // Why that does not work in this kind, if it does not.
  std::optional<std::string> trouble_with(const os::Command& trial) const;
  std::vector<std::string> bubblewrap_words(const std::string& directory,
                                            const std::vector<std::string>& readable) const;

  std::optional<std::string> bubblewrap_;  // The program, if that is the kind.
  std::vector<std::string> system_paths_;
};

}  // namespace tiltcheck
