#include "harness/subject/child_process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <wordexp.h>

#include <array>
#include <csignal>
#include <cstring>
#include <thread>
#include <tuple>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/escape.h"

namespace tiltcheck {
namespace {

bool own_process_group = true;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
      throw os_error("cannot make a pipe", Exit::kNoSubject);
    read_end = Descriptor(ends[0]);
    write_end = Descriptor(ends[1]);
  }

  Descriptor read_end;
  Descriptor write_end;
};

Descriptor non_blocking(Descriptor end) {
  ::fcntl(end.get(), F_SETFL, O_NONBLOCK);
  return end;
}

void kill_with_descendants(pid_t pid) {
  if (own_process_group) ::kill(-pid, SIGKILL);
  ::kill(pid, SIGKILL);
}

// Runs between fork and exec, so it must not allocate. Reports a failure's errno to `failures`.
[[noreturn]] void become(char* const* argv, const std::string& directory,
                         const std::array<int, 3>& streams, int failures) {
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_DFL);
  if (own_process_group) ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);  // For when this process is killed outright.
  for (int fd = 0; fd < 3; ++fd) ::dup2(streams[fd], fd);
  if (directory.empty() || ::chdir(directory.c_str()) == 0) ::execvp(argv[0], argv);
  const int error = errno;
  std::ignore = ::write(failures, &error, sizeof error);
  ::_exit(127);
}

}  // namespace

void share_process_group() { own_process_group = false; }

Command parse_command(const std::string& text) {
  wordexp_t expansion{};
  const int status = ::wordexp(text.c_str(), &expansion, WRDE_NOCMD);
  if (status == WRDE_SYNTAX) throw Error("the command " + cited(text) + " has an unclosed quote");
  if (status != 0) {
    throw Error("the command " + cited(text) + " needs a shell; write it as sh -c '...'");
  }
  Command command{{expansion.we_wordv, expansion.we_wordv + expansion.we_wordc}};
  ::wordfree(&expansion);
  if (command.words.empty()) throw Error("the command is empty");
  return command;
}

ChildProcess::ChildProcess(const Command& command) {
  std::signal(SIGPIPE, SIG_IGN);  // Writing to a child that has died must not end this process.
  std::vector<std::string> words = command.words;
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  Pipe in;
  Pipe out;
  Pipe err;
  Pipe failures;
  pid_ = ::fork();
  if (pid_ == 0) {
    become(argv.data(), command.directory,
           {in.read_end.get(), out.write_end.get(), err.write_end.get()}, failures.write_end.get());
  }
  int error = errno;
  if (pid_ > 0) kill_on_interrupt_.emplace([pid = pid_] { kill_with_descendants(pid); });
  failures.write_end = Descriptor();
  if (pid_ < 0 || ::read(failures.read_end.get(), &error, sizeof error) > 0) {
    if (pid_ > 0) ::waitpid(pid_, nullptr, 0);
    errno = error;
    throw os_error("cannot start " + cited(words[0]), Exit::kNoSubject);
  }
  input = non_blocking(std::move(in.write_end));
  output = non_blocking(std::move(out.read_end));
  errors = non_blocking(std::move(err.read_end));
}

ChildProcess::~ChildProcess() {
  kill_with_descendants(pid_);
  kill_on_interrupt_.reset();
  ::waitpid(pid_, nullptr, 0);
}

std::optional<std::string> ChildProcess::ending(std::chrono::milliseconds patience) const {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  siginfo_t info{};
  // Left unreaped, the child keeps its process ID from being reused before the final kill.
  while (::waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
    if (std::chrono::steady_clock::now() >= deadline) return {};
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  if (info.si_code == CLD_EXITED) return fmt::format("exited with status {}", info.si_status);
  return fmt::format("was killed by signal {} ({})", info.si_status, ::strsignal(info.si_status));
}

}  // namespace tiltcheck
