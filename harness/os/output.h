#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/base/streams.h"
#include "harness/os/file.h"
#include "harness/os/interrupt.h"

namespace tiltcheck::os {

// What an output may take the place of. Every file is written with one.
struct Permit {
  enum class To : std::uint8_t {
    kCreate,     // Nothing: there must be no file, or an empty one.
    kReport,     // Any file but those of the kinds that people write.
    kOverwrite,  // Any file. The user has said so, or we know it for our own.
    kEdit,       // The file as it was when the permit was made.
  };

  // For a file that the user named, with or without `--overwrite`.
  static Permit to_write(bool overwrites, std::vector<std::string> inputs = {}) {
    return {overwrites ? To::kOverwrite : To::kCreate, std::move(inputs)};
  }
  // Call it before the file is read.
  static Permit to_edit(const std::string& path);

  To to = To::kCreate;
  std::vector<std::string> inputs;   // No permit covers these. "-" is standard input.
  std::size_t hash_of_the_file = 0;  // For kEdit.
};

// The one function that decides whether a file may be replaced. Throws BadInput if it may not.
void require_replaceable(const std::string& path, const Permit& permit);

// Buffered output that throws SystemError, or PipeClosed, rather than lose text.
//
// A file is replaced atomically by commit(), keeping its mode and any symlink to it. Without a
// commit, the old file stays as it was. Devices and pipes are written directly.
class Output final : public Sink {
 public:
  // "-" is standard output. Throws at once if the permit does not cover the path, if that cannot be
  // written, if another Output is to replace it, or if a game is being recorded in it.
  Output(const std::string& path, Permit permit);
  Output() : Output("-", {}) {}
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() override;

  bool is_terminal() const { return is_terminal_; }
  bool replaces_a_file() const { return !target_.empty(); }
  // Whether no text has been written.
  bool is_empty() const { return is_empty_; }

  void write(std::string_view text) override;
  void flush() override;
  // It asks the permit again, as the file may have changed.
  // Returns a note for the user if the new file lacks something that the old one had.
  [[nodiscard]] std::optional<std::string> commit();

 private:
  File open();
  File open_temporary();

  // open() initialises `file_` and uses the five members before it, so keep them in this order.
  std::string path_;
  Permit permit_;
  std::string target_;     // With symlinks followed. Empty when writing directly.
  std::string temporary_;  // Empty when writing directly, and after the commit.
  std::optional<OnInterrupt> remove_temporary_;
  File file_;
  std::vector<std::string> lost_attributes_;
  bool is_terminal_;
  bool is_empty_ = true;
  std::string buffer_;
  std::exception_ptr failure_;  // Once text has been lost, every later flush fails too.
};

bool is_standard_output(const std::string& path);
// Whether it is a standard stream, a pipe or a device, which can be neither read back nor replaced.
bool is_a_stream(const std::string& path);

// A file that is written a piece at a time, and is whole after each piece, whenever the process
// dies. While it is open, no other tiltcheck replaces it or writes to it.
class GrowingFile final : public Sink {
 public:
  // Throws BadInput if the file is in use, or if the permit does not cover it.
  GrowingFile(const std::string& path, const Permit& permit);

  // Appends all of `text` at once. If it throws SystemError, it has appended none.
  void write(std::string_view text) override;

 private:
  File file_;
  std::uintmax_t length_ = 0;
};

// Throws BadInput if a GrowingFile is open at `path`, in this process or another.
void refuse_if_growing(const std::string& path);

}  // namespace tiltcheck::os
