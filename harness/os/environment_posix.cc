#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <malloc.h>
#include <sched.h>
#endif

#include <csignal>
#include <cstdlib>

#include "harness/os/environment.h"
#include "harness/os/paths.h"

namespace tiltcheck::os {
namespace {

// A closed standard stream must fail when it is used, not become the next file that is opened. So
// its place is taken by a file that is open in the wrong direction.
void occupy_closed_streams() {
  for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(fd, F_GETFD) < 0) ::open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

// glibc reserves 64 MiB of address space for each thread, which soon uses up a `ulimit -v`.
void economise_on_address_space() {
#ifdef __GLIBC__
  constexpr int kMostArenas = 3;
  rlimit address_space{};
  if (::getrlimit(RLIMIT_AS, &address_space) == 0 && address_space.rlim_cur != RLIM_INFINITY) {
    ::mallopt(M_ARENA_MAX, kMostArenas);
  }
#endif
}

}  // namespace

void prepare_process() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // If our parent ignores this signal, so do we, and then we cannot learn how a child ended.
  std::signal(SIGCHLD, SIG_DFL);
  occupy_closed_streams();
  economise_on_address_space();
}

std::vector<std::string> arguments_of_main(int count, char** arguments) {
  return {arguments + 1, arguments + count};
}

bool shell_expands_wildcards() { return true; }

bool has_a_window_of_its_own() { return false; }

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return {};
  return value;
}

std::string system_language() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::optional<std::string> locale = environment_variable(variable)) return *locale;
  }
  return "";
}

char path_list_separator() { return ':'; }

std::optional<std::string> find_program(const std::string& name,
                                        const std::vector<std::string>& folders) {
  for (const std::string& folder : folders) {
    const std::string path = join_path(folder, name);
    if (is_a_file(path) && ::access(path.c_str(), X_OK) == 0) {
      return absolute_path(path);
    }
  }
  return {};
}

std::string temporary_folder() {
  // A Bazel test may write only in the first of these.
  for (const char* variable : {"TEST_TMPDIR", "TMPDIR"}) {
    if (const std::optional<std::string> folder = environment_variable(variable)) return *folder;
  }
  return "/tmp";
}

int usable_cores() {
#ifdef __linux__
  // A container or `taskset` may allow fewer than the machine has.
  cpu_set_t cores{};
  if (::sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  const auto online = static_cast<int>(::sysconf(_SC_NPROCESSORS_ONLN));
  return online < 1 ? 1 : online;
}

std::int64_t process_id() { return ::getpid(); }

}  // namespace tiltcheck::os
