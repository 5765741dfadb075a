// Both sandboxes have this one filter of system calls, which lists what is allowed. Landlock then
// needs only the rights of its first version, and behaves the same on every kernel. libseccomp
// would have to be built for each system, for one fixed list.
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "harness/os/confinement_posix.h"
#ifdef __linux__
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/os/paths.h"

namespace tiltcheck::os {
namespace {

std::pair<uid_t, gid_t> ids_of(const std::string& user) {
  if (::geteuid() != 0) throw SystemError("only root can run a program as another user");
  passwd entry{};
  passwd* found = nullptr;
  std::array<char, 4096> strings{};
  ::getpwnam_r(user.c_str(), &entry, strings.data(), strings.size(), &found);
  if (found == nullptr) throw SystemError("there is no user called " + cited(user));
  if (entry.pw_uid == 0) throw SystemError(cited(user) + " is root, and so not another user");
  return {entry.pw_uid, entry.pw_gid};
}

bool is_full(const std::string& folder) {
  constexpr std::uintmax_t kBytesOfAnEntry = 4096;  // So that empty files count too.
  std::uintmax_t bytes = 0;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
       !error && entry != end; entry.increment(error)) {
    bytes += kBytesOfAnEntry + file_size(entry->path().string());
    if (bytes > Confinement::kMostBytesWritten) return true;
  }
  // A folder that we cannot look into could hold anything.
  return static_cast<bool>(error);
}

#ifdef __linux__

// These are spelt out because the headers of older systems lack them. The calls have the same
// numbers on every processor.
constexpr long kCloseRange = 436;
constexpr unsigned kCloseOnExec = 1U << 2;
constexpr long kCreateRuleset = 444;
constexpr long kAddRule = 445;
constexpr long kRestrictSelf = 446;
constexpr int kAskForTheVersion = 1;
constexpr int kRuleOfAPath = 1;
constexpr std::uint64_t kExecute = 1U << 0;
constexpr std::uint64_t kWriteFile = 1U << 1;
constexpr std::uint64_t kReadFile = 1U << 2;
constexpr std::uint64_t kReadFolder = 1U << 3;
constexpr std::uint64_t kMakeFolder = 1U << 7;
constexpr std::uint64_t kMakeFile = 1U << 8;

Descriptor ruleset_for(const Command& command) {
  if (::syscall(kCreateRuleset, nullptr, 0, kAskForTheVersion) < 1)
    throw SystemError(with_errno("Landlock needs Linux 5.13 or later, with it turned on"));
  // The 13 rights of its first version. The filter of system calls covers what later ones add.
  const std::uint64_t handled = (1U << 13) - 1;
  Descriptor ruleset(static_cast<int>(::syscall(kCreateRuleset, &handled, sizeof handled, 0)));
  if (!ruleset) throw SystemError(with_errno("Landlock cannot be used"));
  const auto allow = [&](const std::string& path, std::uint64_t rights) {
    const Descriptor opened(::open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!opened) return;  // Each system lacks some of the paths.
    if (!is_a_folder(path)) rights &= ~kReadFolder;
    const struct __attribute__((packed)) {
      std::uint64_t rights;
      std::int32_t descriptor;
    } rule = {rights, opened.get()};
    if (::syscall(kAddRule, ruleset.get(), kRuleOfAPath, &rule, 0) != 0)
      throw SystemError(with_errno("Landlock cannot allow " + path));
  };
  for (const std::string& path : asserted(command.confinement).readable)
    allow(path, kExecute | kReadFile | kReadFolder);
  for (const char* device : {"/dev/random", "/dev/urandom"}) allow(device, kReadFile);
  allow("/dev/null", kReadFile | kWriteFile);
  // It may remove nothing, since a file that is removed while open would escape the FolderWatch.
  allow(command.directory, kReadFile | kReadFolder | kWriteFile | kMakeFile | kMakeFolder);
  return ruleset;
}

bool lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  if (::getrlimit(resource, &limit) != 0) return false;
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_cur, most);
  return ::setrlimit(resource, &limit) == 0;
}

// Otherwise root could raise its limits again.
bool drop_capabilities() {
  __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return ::syscall(SYS_capset, &header, none.data()) == 0;
}

#endif

}  // namespace

void lend_folder(const std::string& folder, const std::string& user) {
  const gid_t group = ids_of(user).second;

  if (::chown(folder.c_str(), 0, group) != 0 ||
      ::chmod(folder.c_str(), is_a_folder(folder) ? 0750 : 0640) != 0)
    throw SystemError(with_errno("cannot let " + cited(user) + " read " + folder));
  if (!is_a_folder(folder)) return;
  for (const std::string& path : list_folder(folder)) {
    struct stat status{};
    // What the user owns is its own directory, and may hold links that it has made.
    if (::lstat(path.c_str(), &status) == 0 && status.st_uid == 0) lend_folder(path, user);
  }
}

Restraints::Restraints(const Command& command) {
  if (command.user) {
    user_ = ids_of(*command.user);
    if (::chown(command.directory.c_str(), user_->first, user_->second) != 0)
      throw SystemError(with_errno("cannot give away " + command.directory));
  }
  if (!command.confinement) return;
  filter_ = system_call_filter();
#ifdef __linux__
  if (!command.confinement->is_left_to_bubblewrap) {
    ruleset_ = ruleset_for(command);
    return;
  }
#endif
  Pipe pipe;  // It has room for the whole filter.
  if (::write(pipe.write_end.get(), filter_.data(), filter_.size()) != std::ssize(filter_))
    throw SystemError(with_errno("cannot hand bubblewrap its filter"));
  filter_pipe_ = std::move(pipe.read_end);
}

bool Restraints::become_the_user() const {
  if (!user_) return true;
  return ::setgroups(0, nullptr) == 0 && ::setgid(user_->second) == 0 &&
         ::setuid(user_->first) == 0;
}

bool Restraints::confine() const {
#ifdef __linux__
  // A descriptor that our own parent left open could be any file. Old kernels cannot do this.
  if (user_ || !filter_.empty()) ::syscall(kCloseRange, 3U, ~0U, kCloseOnExec);
  if (filter_.empty()) return true;
  constexpr rlim_t kMostMemory = rlim_t{2} << 30;  // Twice the address space that Java needs.
  if (!lower_limit(RLIMIT_AS, kMostMemory) ||
      !lower_limit(RLIMIT_FSIZE, Confinement::kMostBytesWritten) || !lower_limit(RLIMIT_CORE, 0))
    return false;
  if (filter_pipe_) {
    return ::dup2(filter_pipe_.get(), Confinement::kFilterDescriptor) >= 0 &&
           ::fcntl(Confinement::kFilterDescriptor, F_SETFD, 0) == 0;
  }
  const sock_fprog program = {static_cast<unsigned short>(filter_.size() / sizeof(sock_filter)),
                              reinterpret_cast<sock_filter*>(const_cast<char*>(filter_.data()))};
  return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() &&
         ::syscall(kRestrictSelf, ruleset_.get(), 0) == 0 &&
         ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
#else
  return true;  // The constructor has refused any confinement.
#endif
}

FolderWatch::FolderWatch(pid_t process, const std::string& folder)
    : watching_(std::async(std::launch::async, [process, folder, is_over = is_over_.get_future()] {
        constexpr std::chrono::milliseconds kBetweenLooksAtTheChild(50);
        while (is_over.wait_for(kBetweenLooksAtTheChild) == std::future_status::timeout) {
          if (is_full(folder)) ::kill(process, SIGKILL);
        }
      })) {}

}  // namespace tiltcheck::os
