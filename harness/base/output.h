#pragma once

#include <exception>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "harness/base/descriptor.h"
#include "harness/base/interrupt.h"

namespace tiltcheck {

// Whoever was reading the output has gone, as `head` does.
class PipeClosed : public std::exception {};

// Buffered output that throws Error, or PipeClosed, rather than lose text.
//
// A file is replaced atomically by commit(), keeping its mode and any symlink to it. Without a
// commit, the old file stays as it was. Devices and pipes are written directly.
class Output {
 public:
  // "-" is standard output. Throws Error at once if the path cannot be written.
  explicit Output(std::string path = "-");
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  bool is_terminal() const { return terminal_; }

  void write(std::string_view text);
  void flush();
  void commit();

 private:
  void open_temporary();
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;     // With symlinks followed.
  std::string temporary_;  // Empty when writing directly.
  std::optional<OnInterrupt> remove_temporary_;
  Descriptor file_;
  bool terminal_ = false;
  std::string buffer_;
};

void write_file(const std::string& path, std::string_view text);

// Held while reading, changing and replacing a file, it keeps two tiltchecks from losing each
// other's changes. It locks the file's folder, as the file itself gets replaced.
Descriptor lock_for_editing(const std::string& path);

// Writes all of `text`. False, with errno set, if it cannot.
bool write_all(int fd, std::string_view text);

// To standard error, which has nowhere to report its own failure.
void print_error(std::string_view text);

// Throws Error if writing `output` would destroy one of `inputs`, standard input included.
void refuse_to_overwrite(const std::string& output, std::span<const std::string> inputs);

}  // namespace tiltcheck
