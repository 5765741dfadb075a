#pragma once

#include <array>
#include <string>

#include "harness/os/shared_windows.h"

namespace tiltcheck::os {

// A pipe to or from a child, whose own end never makes this process wait. Windows can do that only
// with a named pipe, and an operation that is left running in the background.
class ChildPipe {
 public:
  static constexpr std::size_t kBytes = 65536;

  // Throws SystemError.
  explicit ChildPipe(bool child_reads);
  ChildPipe(const ChildPipe&) = delete;
  ChildPipe& operator=(const ChildPipe&) = delete;
  ~ChildPipe() { close(); }

  // The child's end can be inherited. Drop it once the child has been started.
  HANDLE childs_end() const { return childs_end_.get(); }
  void drop_childs_end() { childs_end_ = Handle(); }

  bool is_open() const { return static_cast<bool>(own_end_); }
  void close();
  // An event that is set when the operation under way ends. Null if there is none.
  HANDLE progress() const { return is_busy_ ? event_.get() : nullptr; }

  // Appends what has arrived, up to about a pipeful. Closes the pipe if the child has.
  void read_into(std::string& text);
  // Writes the start of `text`, and removes what the pipe has taken. Closes it if the child has.
  void write_from(std::string& text);

 private:
  void begin(BOOL has_ended_at_once);
  // The number of bytes that the operation moved, if it has ended.
  std::size_t finish();

  Handle own_end_;
  Handle childs_end_;
  Handle event_;
  OVERLAPPED operation_{};
  bool is_busy_ = false;
  std::array<char, kBytes> buffer_;  // It belongs to the operation under way.
};

}  // namespace tiltcheck::os
