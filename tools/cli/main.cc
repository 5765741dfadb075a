#include <fcntl.h>
#include <malloc.h>
#include <sys/resource.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "tools/cli/commands.h"

namespace tiltcheck {
namespace {

void prepare_process() {
  // Both then arrive as errors from write(), and what is under way is cleaned up.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  // A closed standard stream must fail when used, not become the next file opened.
  for (int fd = 0; fd < 3; ++fd) {
    if (::fcntl(fd, F_GETFD) < 0) ::open("/dev/null", fd == 0 ? O_WRONLY : O_RDONLY);
  }
  // Each thread's arena reserves 64 MiB of address space.
  rlimit address_space{};
  if (::getrlimit(RLIMIT_AS, &address_space) == 0 && address_space.rlim_cur != RLIM_INFINITY)
    ::mallopt(M_ARENA_MAX, 3);

  // `bazel run` starts in the runfiles, and says where the user is.
  const char* directory = std::getenv("BUILD_WORKING_DIRECTORY");
  if (directory != nullptr && contains(std::filesystem::current_path().string(), ".runfiles") &&
      ::chdir(directory) != 0) {
    throw os_error(std::string("cannot enter ") + directory);
  }
}

Exit run(std::span<char*> arguments) {
  const auto report = [](std::string_view message) {
    print_error("tiltcheck: error: " + printable_lines(trim(message)) + "\n");
  };
  try {
    prepare_process();
    const std::array commands = {run_command(),    hunt_command(),   grade_command(),
                                 new_command(),    update_command(), audit_command(),
                                 replay_command(), play_command(),   convert_command()};
    return dispatch({arguments.begin(), arguments.end()}, commands);
  } catch (const PipeClosed&) {
    die_of(SIGPIPE);
  } catch (const InputError& error) {
    print_error(to_string(error.diagnostic()));
  } catch (const Error& error) {
    report(error.what());
    return error.status();
  } catch (const std::bad_alloc&) {
    report("out of memory");
  } catch (const std::exception& error) {
    report(error.what());
  }
  return Exit::kBadInput;
}

}  // namespace
}  // namespace tiltcheck

int main(int argc, char** argv) {
  return static_cast<int>(tiltcheck::run(std::span(argv, argc).subspan(1)));
}
