// libuv does not run our processes. It reaps a child at once, so its ID could be reused before its
// group is killed, and it cannot have a child die with us.
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <wordexp.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/os/confinement_posix.h"
#include "harness/os/interrupt.h"
#include "harness/os/posix.h"
#include "harness/os/process.h"
#include "harness/os/waiting_time.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace tiltcheck::os {
namespace {

constexpr std::size_t kPipeBytes = 65536;  // What a pipe holds on Linux, so one read empties it.
constexpr int kCannotRunStatus = 127;      // As a shell gives.

// Whether each child leads a process group of its own, through which its descendants are killed.
bool own_process_group = true;

// Held while a pipe is made and while a child is forked. A child that was forked between pipe() and
// fcntl() would keep that pipe open for as long as it ran.
std::mutex fork_mutex;

Descriptor non_blocking(Descriptor end) {
  ::fcntl(end.get(), F_SETFL, O_NONBLOCK);
  return end;
}

void kill_with_descendants(pid_t pid) {
  if (own_process_group) ::kill(-pid, SIGKILL);
  ::kill(pid, SIGKILL);  // The child may not have made its group yet, or may have left it.
}

// A list of strings in the form that exec takes.
class CStrings {
 public:
  explicit CStrings(std::vector<std::string> strings) : strings_(std::move(strings)) {
    for (std::string& text : strings_) pointers_.push_back(text.data());
    pointers_.push_back(nullptr);
  }

  char** get() { return pointers_.data(); }

 private:
  std::vector<std::string> strings_;
  std::vector<char*> pointers_;
};

std::vector<std::string> environment_for(const Command& command) {
  std::vector<std::string> entries;
  for (char** entry = environ; command.inherits_environment && *entry != nullptr; ++entry) {
    entries.emplace_back(*entry);
  }
  for (const auto& [name, value] : command.environment) {
    const std::string prefix = name + "=";
    std::erase_if(entries, [&](const std::string& entry) { return entry.starts_with(prefix); });
    if (value) entries.push_back(prefix + *value);
  }
  return entries;
}

// Makes `input` and `output` the two sides of a new terminal.
void connect_to_a_terminal(Pipe& input, Pipe& output, std::pair<int, int> rows_and_columns) {
  const std::scoped_lock lock(fork_mutex);
  const Descriptor ours(::posix_openpt(O_RDWR | O_NOCTTY));
  const bool is_open = ours && ::grantpt(ours.get()) == 0 && ::unlockpt(ours.get()) == 0;
  const char* name = is_open ? ::ptsname(ours.get()) : nullptr;
  const Descriptor theirs(name == nullptr ? -1 : ::open(name, O_RDWR | O_NOCTTY));
  winsize size = {.ws_row = static_cast<std::uint16_t>(rows_and_columns.first),
                  .ws_col = static_cast<std::uint16_t>(rows_and_columns.second)};
  if (!theirs || ::ioctl(theirs.get(), TIOCSWINSZ, &size) != 0)
    throw SystemError(with_errno("cannot make a terminal"));
  const auto copy_of = [](const Descriptor& end) {
    return Descriptor(::fcntl(end.get(), F_DUPFD_CLOEXEC, 0));
  };
  input.write_end = copy_of(ours);
  output.read_end = copy_of(ours);
  input.read_end = copy_of(theirs);
  output.write_end = copy_of(theirs);
}

// Runs between fork and exec, so it must not allocate. Sends a failure's errno to `failures`.
[[noreturn]] void exec_in_child(char** arguments, char** environment, const std::string& directory,
                                const Restraints& restraints, const std::array<int, 3>& streams,
                                int failures) {
  // We ignore these signals, and the new program would inherit that.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_DFL);
  if (::isatty(streams[0]) != 0) {
    // A terminal can be its own only in a session of its own, which is a process group too.
    ::setsid();
    ::ioctl(streams[0], TIOCSCTTY, 0);
  } else if (own_process_group) {
    ::setpgid(0, 0);
  }
  const bool is_the_user = restraints.become_the_user();  // That would undo the next call.
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);  // For when this process is killed outright.
#endif
  for (int fd = 0; fd < 3; ++fd) ::dup2(streams[fd], fd);
  environ = environment;
  if (is_the_user && (directory.empty() || ::chdir(directory.c_str()) == 0) && restraints.confine())
    ::execvp(arguments[0], arguments);
  const int error = errno;
  std::ignore = ::write(failures, &error, sizeof error);
  ::_exit(kCannotRunStatus);
}

// Reads what is there without waiting. Closes `end` when the other side has.
std::string_view read_some(Descriptor& end, std::array<char, kPipeBytes>& buffer) {
  const ssize_t count = ::read(end.get(), buffer.data(), buffer.size());
  if (count > 0) return {buffer.data(), static_cast<std::size_t>(count)};
  if (count == 0 || (errno != EAGAIN && errno != EINTR)) end = Descriptor();
  return {};
}

class ChildProcess final : public Channel {
 public:
  ChildProcess(pid_t pid, Descriptor input, Descriptor output, Descriptor errors)
      : pid_(pid),
        clock_(pid),
        input_(non_blocking(std::move(input))),
        output_(non_blocking(std::move(output))),
        errors_(non_blocking(std::move(errors))) {
    kill_on_interrupt_.emplace([pid] { kill_with_descendants(pid); });
  }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  ~ChildProcess() override {
    kill_with_descendants(pid_);
    // These go before the wait, after which the ID may be another process's.
    kill_on_interrupt_.reset();
    folder_watch_.reset();
    // On macOS, a program cannot end while its terminal has output that nobody takes.
    input_ = Descriptor();
    output_ = Descriptor();
    std::ignore = retrying([&] { return ::waitpid(pid_, nullptr, 0); });
  }

  void watch(const std::string& folder) { folder_watch_.emplace(pid_, folder); }

  // The program's own side of it, which tells its mode and what it has not read.
  void keep_terminal(Descriptor terminal) { terminal_ = std::move(terminal); }

  void send(std::string_view bytes) override { unsent_ += bytes; }
  std::size_t unsent_bytes() const override {
    int unread = 0;
    if (terminal_) ::ioctl(terminal_.get(), FIONREAD, &unread);
    return unsent_.size() + unread;
  }
  bool is_a_terminal() const override { return static_cast<bool>(terminal_); }
  bool holds_keys_until_enter() const override {
    termios mode{};
    return !terminal_ || ::tcgetattr(terminal_.get(), &mode) != 0 || (mode.c_lflag & ICANON) != 0;
  }
  void close_input() override { input_ = Descriptor(); }
  bool output_is_open() const override { return static_cast<bool>(output_); }

  Received exchange(Seconds wait) override {
    // poll() passes over a negative descriptor.
    std::array<pollfd, 3> pipes = {{{unsent_.empty() ? -1 : input_.get(), POLLOUT, 0},
                                    {output_.get(), POLLIN, 0},
                                    {errors_.get(), POLLIN, 0}}};
    if (::poll(pipes.data(), pipes.size(), static_cast<int>(wait * 1000)) <= 0) return {};
    Received received{.anything_happened = true};
    if (pipes[0].revents != 0) write_some();
    if (pipes[1].revents != 0) received.output = read_some(output_, output_buffer_);
    // Standard error is read last, ready or not, to get all that was written before a reply.
    if (errors_) received.errors = read_some(errors_, errors_buffer_);
    return received;
  }

  std::optional<Ending> await_end(Seconds wait) override {
    const Seconds deadline = now() + wait;
    siginfo_t info{};
    // Left unreaped, the child keeps its process ID from being reused before the final kill.
    while (::waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
      if (now() >= deadline) return {};
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    const std::string number = std::to_string(info.si_status);
    if (info.si_code == CLD_EXITED) return Ending{Ending::Kind::kExited, number};
    return Ending{Ending::Kind::kKilled, number + " (" + ::strsignal(info.si_status) + ")"};
  }

  Seconds now() const override { return clock_.now(); }

 private:
  void write_some() {
    const ssize_t count = ::write(input_.get(), unsent_.data(), unsent_.size());
    if (count > 0) unsent_.erase(0, count);
    if (count < 0 && errno == EPIPE) close_input();
  }

  pid_t pid_;
  mutable LoadFreeClock clock_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor terminal_;
  std::optional<OnInterrupt> kill_on_interrupt_;
  std::optional<FolderWatch> folder_watch_;
  std::string unsent_;
  std::array<char, kPipeBytes> output_buffer_;
  std::array<char, kPipeBytes> errors_buffer_;
};

}  // namespace

// It is defined here because it needs `fork_mutex`. pipe2() would avoid that, but macOS lacks it.
Pipe::Pipe() {
  const std::scoped_lock lock(fork_mutex);
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) throw SystemError(with_errno("cannot make a pipe"));
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  read_end = Descriptor(ends[0]);
  write_end = Descriptor(ends[1]);
}

void share_process_group() { own_process_group = false; }

Command parse_command(const std::string& text) {
  wordexp_t expansion{};
  const int status = ::wordexp(text.c_str(), &expansion, WRDE_NOCMD);
  if (status == WRDE_SYNTAX) {
    throw BadInput("the command " + cited(text) + " has an unclosed quote");
  }
  if (status != 0) {
    throw BadInput("the command " + cited(text) + " needs a shell; write it as sh -c '...'");
  }
  Command command{{expansion.we_wordv, expansion.we_wordv + expansion.we_wordc}};
  ::wordfree(&expansion);
  if (command.words.empty()) throw BadInput("the command is empty");
  return command;
}

std::unique_ptr<Channel> start_process(const Command& command) {
  TILTCHECK_ASSERT(!command.words.empty());
  std::signal(SIGPIPE, SIG_IGN);  // Writing to a child that has died must not end this process.
  CStrings arguments(command.words);
  CStrings environment(environment_for(command));
  Pipe input;
  Pipe output;
  Pipe errors;
  Pipe failures;
  const Restraints restraints(command);
  if (command.terminal) connect_to_a_terminal(input, output, *command.terminal);
  const Descriptor& error_end = command.terminal ? output.write_end : errors.write_end;

  std::unique_lock lock(fork_mutex);
  const pid_t pid = ::fork();
  if (pid == 0) {
    exec_in_child(arguments.get(), environment.get(), command.directory, restraints,
                  {input.read_end.get(), output.write_end.get(), error_end.get()},
                  failures.write_end.get());
  }
  if (pid < 0) throw SystemError(with_errno("cannot make a process"));
  lock.unlock();
  auto child = std::make_unique<ChildProcess>(
      pid, std::move(input.write_end), std::move(output.read_end), std::move(errors.read_end));

  if (command.terminal) child->keep_terminal(std::move(input.read_end));
  if (restraints.writes_to_the_disk()) child->watch(command.directory);

  // A successful exec closes the child's end of this pipe, and then the read gives nothing.
  failures.write_end = Descriptor();
  int error = 0;
  if (retrying([&] { return ::read(failures.read_end.get(), &error, sizeof error); }) > 0) {
    throw StartError(with_errno("cannot start " + cited(command.words[0]), error));
  }
  return child;
}

}  // namespace tiltcheck::os
