#include "harness/base/output.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <mutex>
#include <set>
#include <tuple>
#include <utility>

#include "harness/base/error.h"

namespace tiltcheck {
namespace {

namespace fs = std::filesystem;

// The files that an Output is to replace, so that no two are given the same.
std::mutex targets_mutex;
std::set<std::string> targets;

// Follows symlinks, to a file that need not exist yet.
fs::path final_target(fs::path path) {
  std::error_code error;
  while (fs::is_symlink(path, error)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

}  // namespace

Output::Output(std::string path) : path_(std::move(path)) {
  struct stat status{};
  if (path_ == "-" || path_ == "/dev/stdout") {
    path_ = "standard output";
    file_ = Descriptor(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (::stat(path_.c_str(), &status) != 0) {
    if (errno != ENOENT) fail();
    open_temporary();
  } else if (S_ISREG(status.st_mode) && !path_.starts_with("/dev/std")) {
    if (::access(path_.c_str(), W_OK) != 0) fail();
    open_temporary();
    // Only root may give a file away; anyone else's copy stays their own.
    std::ignore = ::fchown(file_.get(), status.st_uid, status.st_gid);
    ::fchmod(file_.get(), status.st_mode & ALLPERMS);
  } else {
    file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  }
  if (!file_) fail();
  terminal_ = ::isatty(file_.get()) != 0;
}

Output::~Output() {
  if (temporary_.empty()) {
    write_all(file_.get(), buffer_);
  } else {
    ::unlink(temporary_.c_str());
  }
  const std::scoped_lock lock(targets_mutex);
  targets.erase(target_);
}

void Output::open_temporary() {
  static std::atomic<int> count = 0;
  const fs::path target = final_target(path_);
  target_ = fs::weakly_canonical(fs::absolute(target));
  const std::scoped_lock lock(targets_mutex);
  if (targets.contains(target_)) throw Error("two outputs cannot both go to " + path_);
  do {
    temporary_ = target.parent_path() / fmt::format(".tiltcheck-{}-{}.tmp", ::getpid(), ++count);
    file_ = Descriptor(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  } while (!file_ && errno == EEXIST);
  if (!file_) fail();
  targets.insert(target_);
  remove_temporary_.emplace([path = temporary_] { ::unlink(path.c_str()); });
}

void Output::fail() const {
  if (errno == EPIPE) throw PipeClosed();
  throw os_error("cannot write " + path_);
}

void Output::write(std::string_view text) {
  constexpr std::size_t kBufferBytes = std::size_t{64} << 10;
  buffer_ += text;
  if (terminal_ || buffer_.size() >= kBufferBytes) flush();
}

void Output::flush() {
  const bool written = write_all(file_.get(), buffer_);
  buffer_.clear();
  if (!written) fail();
}

void Output::commit() {
  flush();
  if (temporary_.empty()) return;
  if (::fsync(file_.get()) != 0 || std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
}

void write_file(const std::string& path, std::string_view text) {
  Output output(path);
  output.write(text);
  output.commit();
}

Descriptor lock_for_editing(const std::string& path) {
  std::error_code error;
  const fs::path folder = fs::weakly_canonical(fs::absolute(path), error).parent_path();
  Descriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (lock && path != "-")
    ::flock(lock.get(), LOCK_EX);  // Where there are no locks, it goes on without.
  return lock;
}

bool write_all(int fd, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = ::write(fd, text.data(), text.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) text.remove_prefix(count);
  }
  return true;
}

void print_error(std::string_view text) { write_all(STDERR_FILENO, text); }

void refuse_to_overwrite(const std::string& output, std::span<const std::string> inputs) {
  std::error_code error;
  if (output == "-" || !fs::is_regular_file(output, error)) return;
  for (const std::string& input : inputs) {
    if (fs::equivalent(output, input == "-" ? "/dev/stdin" : input, error)) {
      throw Error(fmt::format("{} is an input; write the output to another file", output));
    }
  }
}

}  // namespace tiltcheck
