#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "harness/base/streams.h"
#include "harness/subject/protocol.h"

namespace tiltcheck {

// Sends lines over a channel, and picks the marked replies out of what comes back.
class Connection {
 public:
  struct Answer {
    Reply::Kind kind = Reply::Kind::kState;  // Or kCrash or kTimeout.
    std::string_view text;                   // The reply. Valid until the next call.
    Message cause;                           // Why there is none.
  };

  explicit Connection(std::unique_ptr<Channel> channel) : channel_(std::move(channel)) {}

  void send(std::string_view lines) { channel_->send(lines); }
  std::size_t unsent_bytes() const { return channel_->unsent_bytes(); }
  Seconds now() const { return channel_->now(); }

  Answer await(Seconds timeout);
  // Whether a further reply has already come. It is then dropped.
  bool discard_surplus_reply();

  // What the program printed for itself, on either stream, since the last call.
  std::string take_printed() { return printed_.take(); }
  // Whether it has printed `text` since that call.
  bool has_printed(std::string_view text) const { return printed_.holds(text); }
  // How many bytes it has written to standard error, which keeps no order with the replies.
  std::size_t standard_error_bytes() const { return standard_error_bytes_; }

  // Ends its input and gives it a moment to quit.
  void close();

 private:
  // Waits up to `wait` for the channel, and stores what comes. False if nothing happened.
  bool receive(Seconds wait);
  Answer breakdown(Reply::Kind kind, Message cause);

  std::unique_ptr<Channel> channel_;
  ReplySplitter replies_;
  Printing printed_;

  std::size_t standard_error_bytes_ = 0;
};

// What is said to a program before its first case.

// Says `hello`, and returns what the program says of itself. Throws StartError. If the program
// `may_lack_an_adapter`, the error says how to test one that does.
Traits greet(Connection& program, Seconds timeout, std::set<std::string>* unknown_keys,
             bool may_lack_an_adapter = false);

// Tries a `load` and a `spawn`, to find the mistakes that adapters make and games do not: a missing
// marker, and rows or columns in the wrong order. Throws StartError, which names the mistake.
// Whatever else goes wrong is left for the cases to find; it then returns false, and the program
// must be started again.
bool check_adapter(Connection& program, const Traits& traits, Seconds timeout);

}  // namespace tiltcheck
