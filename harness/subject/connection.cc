#include "harness/subject/connection.h"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

namespace tiltcheck {
namespace {

using std::chrono::milliseconds;
using Clock = std::chrono::steady_clock;

constexpr milliseconds kTick(50);
constexpr milliseconds kTimeToExit(500);

// Closes `end` when the other side has.
std::string_view read_some(Descriptor& end, std::span<char> buffer) {
  const ssize_t count = ::read(end.get(), buffer.data(), buffer.size());
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) end = Descriptor();
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

bool Connection::pump(milliseconds patience) {
  std::array<pollfd, 3> pipes = {{{unsent_.empty() ? -1 : child_.input.get(), POLLOUT, 0},
                                  {child_.output.get(), POLLIN, 0},
                                  {child_.errors.get(), POLLIN, 0}}};
  if (::poll(pipes.data(), pipes.size(), static_cast<int>(patience.count())) <= 0) return false;
  if (pipes[0].revents != 0) {
    const ssize_t count = ::write(child_.input.get(), unsent_.data(), unsent_.size());
    if (count > 0) unsent_.erase(0, count);
    if (count < 0 && errno == EPIPE) child_.input = Descriptor();
  }
  std::array<char, 65536> buffer;
  if (pipes[1].revents != 0) replies_.append(read_some(child_.output, buffer));
  // Standard error is read last and unasked, to get all that was written before a reply.
  if (child_.errors) {
    const std::string_view text = read_some(child_.errors, buffer);
    printed_.append(text);
    used_standard_error_ |= !text.empty();
  }
  return true;
}

Connection::Answer Connection::await(Seconds timeout) {
  if (const auto reply = replies_.next(printed_)) return {.text = *reply};
  const Clock::time_point start = Clock::now();
  while (child_.output) {
    const bool active = pump(kTick);
    if (const auto reply = replies_.next(printed_)) return {.text = *reply};
    // A descendant may hold the pipes open after the program has gone.
    if (!active && child_.ending(milliseconds(0)) && !pump(kTick)) break;
    if (Clock::now() - start > timeout) {
      return breakdown(Reply::Kind::kTimeout,
                       fmt::format("timed out: it gave no reply within {:g} s", timeout.count()));
    }
  }
  const std::string ending = child_.ending(kTimeToExit).value_or("closed its standard output");
  pump(milliseconds(0));
  return breakdown(Reply::Kind::kCrash, fmt::format("it {} before it replied", ending));
}

Connection::Answer Connection::breakdown(Reply::Kind kind, std::string cause) {
  printed_.append(replies_.rest());
  cause_ = std::move(cause);
  return {kind, cause_};
}

bool Connection::has_surplus_reply() {
  pump(milliseconds(0));
  return replies_.next(printed_).has_value();
}

void Connection::hang_up() {
  child_.input = Descriptor();
  child_.ending(kTimeToExit);
}

}  // namespace tiltcheck
