#include "harness/subject/connection.h"

#include <fmt/format.h>

#include <utility>

namespace tiltcheck {
namespace {

// How often a silent program is checked for having ended.
constexpr Seconds kCheckInterval = 0.05;
// A program closes its streams a little before the system can say how it ended.
constexpr Seconds kTimeToExit = 0.5;

Message why_no_reply(const std::optional<Ending>& ending) {
  if (!ending) return {"reply.output_closed"};
  const char* key = ending->kind == Ending::Kind::kExited   ? "reply.exited"
                    : ending->kind == Ending::Kind::kKilled ? "reply.killed"
                                                            : "reply.crashed";
  return {key, {{"code", ending->code}}};
}

}  // namespace

bool Connection::receive(Seconds wait) {
  const Channel::Received received = channel_->exchange(wait);
  if (!received.output.empty()) replies_.append(received.output);
  printed_.append(received.errors);
  standard_error_bytes_ += received.errors.size();
  return received.anything_happened;
}

Connection::Answer Connection::await(Seconds timeout) {
  if (const auto reply = replies_.next(printed_)) return {.text = *reply};
  const Seconds start = now();
  while (channel_->output_is_open()) {
    const bool was_silent = !receive(kCheckInterval);
    // A descendant may hold the streams open after the program has gone. The second look is for
    // what the program wrote just before it ended.
    const bool has_gone = was_silent && channel_->await_end(0) && !receive(kCheckInterval);
    if (const auto reply = replies_.next(printed_)) return {.text = *reply};
    if (has_gone) break;
    if (now() - start > timeout) {
      return breakdown(Reply::Kind::kTimeout,
                       {"reply.timed_out", {{"seconds", fmt::format("{:g}", timeout)}}});
    }
  }
  const std::optional<Ending> ending = channel_->await_end(kTimeToExit);
  receive(0);  // Its last words on standard error often name the cause.
  return breakdown(Reply::Kind::kCrash, why_no_reply(ending));
}

Connection::Answer Connection::breakdown(Reply::Kind kind, Message cause) {
  printed_.append(replies_.rest());
  return {.kind = kind, .cause = std::move(cause)};
}

bool Connection::discard_surplus_reply() {
  receive(0);
  return replies_.next(printed_).has_value();
}

void Connection::close() {
  channel_->close_input();
  channel_->await_end(kTimeToExit);
}

}  // namespace tiltcheck
