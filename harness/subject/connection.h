#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <utility>

#include "harness/subject/child_process.h"
#include "harness/subject/protocol.h"

namespace tiltcheck {

using Seconds = std::chrono::duration<double>;

// Sends lines to a child process and takes its marked replies. It writes and reads at once, so
// neither side can block the other.
class Connection {
 public:
  struct Answer {
    Reply::Kind kind = Reply::Kind::kState;  // Or kCrash or kTimeout.
    std::string_view text;  // The reply, or else the cause. Valid until the next call.
  };

  explicit Connection(const Command& command) : child_(command) {}

  void send(std::string_view lines) { unsent_ += lines; }
  std::size_t unsent_bytes() const { return unsent_.size(); }

  Answer await(Seconds timeout);
  // Whether a further reply has already come.
  bool has_surplus_reply();

  // What the program printed for itself, on either stream, since the last call.
  std::string take_printed() { return printed_.take(); }
  // Whether it has used standard error, which keeps no order with the replies, since the last call.
  bool used_standard_error() { return std::exchange(used_standard_error_, false); }

  // Ends its input and gives it a moment to quit.
  void hang_up();

 private:
  // Waits up to `patience` for a pipe to be ready, and serves those that are. False if none was.
  bool pump(std::chrono::milliseconds patience);
  Answer breakdown(Reply::Kind kind, std::string cause);

  ChildProcess child_;
  std::string unsent_;
  ReplySplitter replies_;
  Printing printed_;
  std::string cause_;
  bool used_standard_error_ = false;
};

}  // namespace tiltcheck
