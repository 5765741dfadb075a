#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#ifdef __linux__
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <copyfile.h>
#endif

#include <cstdio>
#include <cstdlib>
#include <tuple>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"
#include "harness/os/posix.h"

namespace tiltcheck::os {
namespace {

constexpr mode_t kNewFileMode = 0666;  // The user's umask narrows it.
constexpr mode_t kPermissionBits = 07777;

int descriptor(std::intptr_t handle) { return static_cast<int>(handle); }

[[noreturn]] void fail_to_write(const std::string& name) {
  if (errno == EPIPE) throw PipeClosed();
  throw SystemError(with_errno("cannot write " + name));
}

[[noreturn]] void fail_to_read() { throw SystemError(with_errno("cannot read the file")); }

struct stat status_of(std::intptr_t handle) {
  struct stat status{};
  ::fstat(descriptor(handle), &status);
  return status;
}

// Returns whether every one was copied. Access control lists are among them.
bool copy_extended_attributes([[maybe_unused]] const std::string& from, [[maybe_unused]] int to) {
  bool copied_all = true;
#ifdef __linux__
  constexpr std::size_t kLinuxLimit = 65536;  // For the list of names, and for one value.
  std::string names(kLinuxLimit, '\0');
  std::string value(kLinuxLimit, '\0');
  const ssize_t names_size = ::listxattr(from.c_str(), names.data(), names.size());
  for (std::string_view rest(names.data(), names_size < 0 ? 0 : names_size); !rest.empty();) {
    const std::string name(take_until(rest, '\0'));
    const ssize_t size = ::getxattr(from.c_str(), name.c_str(), value.data(), value.size());
    const bool copied = size >= 0 && ::fsetxattr(to, name.c_str(), value.data(), size, 0) == 0;
    // The system gives every new file a security label of its own.
    if (!copied && !name.starts_with("security.")) copied_all = false;
  }
#elif defined(__APPLE__)
  const int source = ::open(from.c_str(), O_RDONLY | O_CLOEXEC);
  copied_all = source >= 0 && ::fcopyfile(source, to, nullptr, COPYFILE_XATTR) == 0;
  if (source >= 0) ::close(source);
#endif
  return copied_all;
}

}  // namespace

File File::standard(Stream stream) {
  // A copy of the descriptor, so that closing this File leaves the stream open.
  constexpr std::array kDescriptors = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
  const auto index = static_cast<std::size_t>(stream);
  return {::fcntl(kDescriptors.at(index), F_DUPFD_CLOEXEC, 0), kStreamNames.at(index)};
}

File File::open_to_read(const std::string& path) {
  const int fd = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (fd < 0) fail_to_read();
  return {fd, path};
}

File File::open_to_append(const std::string& path) {
  const int fd = ::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, kNewFileMode);
  if (fd < 0) fail_to_write(path);
  return {fd, path};
}

std::optional<File> File::create(const std::string& path, const std::string& name) {
  const int fd =
      ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, kNewFileMode);
  if (fd < 0 && errno == EEXIST) return {};
  if (fd < 0) fail_to_write(name);
  return File(fd, name);
}

File::~File() {
  if (handle_ != kClosed) ::close(descriptor(handle_));
}

bool File::is_terminal() const { return ::isatty(descriptor(handle_)) != 0; }

bool File::is_at(const std::string& path) const {
  const struct stat own = status_of(handle_);
  struct stat other{};
  return ::stat(path.c_str(), &other) == 0 && other.st_dev == own.st_dev &&
         other.st_ino == own.st_ino;
}

std::uintmax_t File::size() const {
  const struct stat status = status_of(handle_);
  return S_ISREG(status.st_mode) ? status.st_size : 0;
}

std::size_t File::read(std::span<char> buffer) {
  const ssize_t count =
      retrying([&] { return ::read(descriptor(handle_), buffer.data(), buffer.size()); });
  if (count < 0) fail_to_read();
  return count;
}

void File::write(std::string_view text) {
  while (!text.empty()) {
    const ssize_t count =
        retrying([&] { return ::write(descriptor(handle_), text.data(), text.size()); });
    if (count < 0) fail_to_write(name_);
    text.remove_prefix(count);
  }
}

void File::truncate(std::uintmax_t length) {
  if (!S_ISREG(status_of(handle_).st_mode)) return;
  if (::ftruncate(descriptor(handle_), static_cast<off_t>(length)) != 0) fail_to_write(name_);
}

bool File::try_lock() {
  return ::flock(descriptor(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::vector<std::string> File::take_attributes_of(const std::string& path) {
  struct stat old{};
  if (::stat(path.c_str(), &old) != 0) return {};
  const int fd = descriptor(handle_);
  std::vector<std::string> lost;
  // Two calls, because anyone may choose among their own groups, but only root may give a file
  // away.
  if (::fchown(fd, old.st_uid, static_cast<gid_t>(-1)) != 0) lost.emplace_back("its owner");
  if (::fchown(fd, static_cast<uid_t>(-1), old.st_gid) != 0) lost.emplace_back("its group");
  if (!copy_extended_attributes(path, fd)) lost.emplace_back("its extended attributes");
  ::fchmod(fd, old.st_mode & kPermissionBits);
  if (old.st_nlink > 1) lost.emplace_back("its other hard links, which keep the old text");
  return lost;
}

void File::close_and_rename(const std::string& path, const std::string& target) {
  if (::fsync(descriptor(handle_)) != 0) fail_to_write(name_);
  if (::close(descriptor(std::exchange(handle_, kClosed))) != 0) fail_to_write(name_);
  if (std::rename(path.c_str(), target.c_str()) != 0) fail_to_write(name_);
}

// It is the file's folder that is locked, as the file itself gets replaced.
EditLock::EditLock(const std::string& path)
    : lock_(::open(parent_path(real_path(path)).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC),
            path) {
  std::ignore = retrying([&] { return ::flock(descriptor(lock_.handle_), LOCK_EX); });
}

void require_writable(const std::string& path) {
  if (::access(path.c_str(), W_OK) != 0) fail_to_write(path);
}

bool names_a_device(const std::string& /*path*/) { return false; }

std::string with_cause(const std::string& what, const std::error_code& error) {
  return what + ": " + error.message();
}

std::string make_private_folder(const std::string& parent) {
  std::string path = join_path(absolute_path(parent), "tiltcheck-XXXXXX");
  if (::mkdtemp(path.data()) == nullptr) {
    throw SystemError(with_errno("cannot make a folder in " + parent));
  }
  return path;
}

}  // namespace tiltcheck::os
