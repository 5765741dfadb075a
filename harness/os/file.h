// Opening a file, and the few things that each system must do with an open one. The rest of this
// package builds on them, and is the same everywhere.
#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "harness/base/input.h"

namespace tiltcheck::os {

// Whoever was reading the output has gone, as `head` does.
class PipeClosed : public std::exception {};

enum class Stream : std::uint8_t { kInput, kOutput, kError };

// An open file, which no child process inherits. Calls throw SystemError unless they say otherwise;
// its message holds the `name` that the file was opened with.
class File {
 public:
  static File standard(Stream stream);
  static File open_to_read(const std::string& path);
  // Makes the file if it is missing, and keeps what it holds. Also for a device or a pipe.
  static File open_to_append(const std::string& path);
  // Nothing if something is at `path` already.
  static std::optional<File> create(const std::string& path, const std::string& name);

  File(File&& other) noexcept
      : handle_(std::exchange(other.handle_, kClosed)), name_(std::move(other.name_)) {}
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(name_, other.name_);
    return *this;
  }
  ~File();

  bool is_terminal() const;
  // Whether this is the file at `path`, by any of its names.
  bool is_at(const std::string& path) const;
  // 0 for a device or a pipe.
  std::uintmax_t size() const;

  // Returns how many bytes it read; 0 is the end.
  std::size_t read(std::span<char> buffer);
  // Writes all of `text`. May throw PipeClosed.
  void write(std::string_view text);
  // Does nothing to a device or a pipe.
  void truncate(std::uintmax_t length);

  // Takes a lock that lasts as long as this File. False if another File has it. On a file system
  // without locks it is always true.
  bool try_lock();

  // Gives this file the owner, mode and attributes of the one at `path`, which it is to replace.
  // Returns a phrase, such as "its group", for each thing that the replacement will lose.
  std::vector<std::string> take_attributes_of(const std::string& path);
  // Waits for the disk, closes this file, which is at `path`, and moves it over `target` in one
  // step.
  void close_and_rename(const std::string& path, const std::string& target);

 private:
  friend class EditLock;

  static constexpr std::intptr_t kClosed = -1;
  static constexpr std::array kStreamNames = {"standard input", "standard output",
                                              "standard error"};

  File(std::intptr_t handle, std::string name) : handle_(handle), name_(std::move(name)) {}

  std::intptr_t handle_;  // A descriptor, or on Windows a HANDLE.
  std::string name_;
};

// Held while reading, changing and replacing a file, it keeps two tiltchecks from losing each
// other's changes. The constructor waits for its turn. Where there are no locks, it does nothing.
class EditLock {
 public:
  explicit EditLock(const std::string& path);

 private:
  File lock_;
};

// Throws SystemError unless the user may change the file at `path`.
void require_writable(const std::string& path);

// Whether `path` is a device although the file system does not say so, as NUL is on Windows.
bool names_a_device(const std::string& path);

// "WHAT: the text of the error", in UTF-8.
std::string with_cause(const std::string& what, const std::error_code& error);

// Makes a folder in `parent` that has a new name and is open to this user alone.
std::string make_private_folder(const std::string& parent);

// "-" is standard input. Throws BadFile.
Input open_input(const std::string& path);

// All the bytes of a file, text or not. Throws SystemError.
std::string read_file(const std::string& path);
// The same, but empty if no file is there.
std::string read_if_a_file(const std::string& path);
// The same, and also empty if it cannot be read. Never use it on a file that is to be replaced.
std::string read_if_readable(const std::string& path);

}  // namespace tiltcheck::os
