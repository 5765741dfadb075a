#include "harness/java/sandbox.h"

#include <initializer_list>
#include <optional>
#include <string_view>

#include "harness/base/error.h"
#include "harness/base/lists.h"
#include "harness/os/environment.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

// What a JVM needs. No folder of programs is among them, so there is no shell to start.
std::vector<std::string> system_paths_for(const std::string& java_home) {
  std::vector<std::string> paths = {"/lib",
                                    "/lib64",
                                    "/usr/lib",
                                    "/usr/lib64",
                                    "/etc/ld.so.cache",
                                    "/nix/store",
                                    "/etc/crypto-policies"};
  // Distributions keep a JDK's settings here, with links to them.
  for (const std::string& path : os::list_folder("/etc")) {
    if (os::file_name(path).starts_with("java")) paths.push_back(path);
  }
  // A JDK from conda is in PREFIX/lib/jvm, and uses the libraries beside it.
  paths.push_back(java_home.ends_with("/lib/jvm") ? os::parent_path(java_home) : java_home);
  return paths;
}

}  // namespace

Sandbox::Sandbox(const std::string& java_home, const os::Command& trial)
    : bubblewrap_(os::find_program("bwrap", os::search_path())),
      system_paths_(system_paths_for(java_home)) {
  const std::optional<std::string> of_bubblewrap =
      bubblewrap_ ? trouble_with(trial) : "it is not installed";
  if (!of_bubblewrap) return;
  bubblewrap_.reset();
  if (const std::optional<std::string> of_landlock = trouble_with(trial))
    throw SystemError("  bubblewrap: " + *of_bubblewrap + "\n  Landlock: " + *of_landlock);
}

std::optional<std::string> Sandbox::trouble_with(const os::Command& trial) const {
  try {
    return os::trouble_running(around(trial, {}));
  } catch (const SystemError& error) {
    return error.what();
  }
}

os::Command Sandbox::around(os::Command command, const std::vector<std::string>& readable) const {
  os::Confinement confinement = {bubblewrap_.has_value(), system_paths_};
  add_all(confinement.readable, readable);
  command.confinement = std::move(confinement);
  // The user's variables may hold passwords. bubblewrap does not get them either, since its own
  // can be read from inside.
  command.inherits_environment = false;
  if (!bubblewrap_) return command;
  const std::vector<std::string> words = bubblewrap_words(command.directory, readable);
  command.words.insert(command.words.begin(), words.begin(), words.end());
  return command;
}

std::vector<std::string> Sandbox::bubblewrap_words(const std::string& directory,
                                                   const std::vector<std::string>& readable) const {
  std::vector<std::string> words = {asserted(bubblewrap_)};
  const auto add = [&](std::initializer_list<std::string_view> more) {
    words.insert(words.end(), more.begin(), more.end());
  };
  add({"--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session"});
  add({"--seccomp", std::to_string(os::Confinement::kFilterDescriptor)});
  // A version before 0.7 refuses this limit. A submission could then fill the memory, so that is
  // right.
  add({"--size", std::to_string(os::Confinement::kMostBytesWritten), "--tmpfs", directory});
  for (const std::string& path : system_paths_) add({"--ro-bind-try", path, path});
  for (const std::string& path : readable) add({"--ro-bind", path, path});
  add({"--proc", "/proc", "--dev", "/dev"});
  for (const std::string_view path : {"/proc", "/dev", "/"}) add({"--remount-ro", path});
  add({"--chdir", directory, "--"});
  return words;
}

}  // namespace tiltcheck
