// The line protocol of docs/protocol.md.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "harness/subject/subject.h"

namespace tiltcheck {

inline constexpr std::string_view kReplyMarker = "@2048 ";

// With its line end.
std::string request_line(const Request& request);

// The `load` of a game as it stands. Only the Java adapter may be given a `focus`.
std::string load_line(const Start& start, const Focus& focus = {});

// `text` is what follows the marker. Keys may be spelt as in scenario files; others are ignored,
// and the first few are added to `unknown_keys`.
Reply parse_reply(std::string_view text, std::set<std::string>* unknown_keys = nullptr);

// The key of a reply that people most likely mean by one that is not known, or nothing.
std::string_view likely_key_for(std::string_view unknown);

// What a program says of itself. `pairs` is what follows the word `hello`. Throws BadInput for a
// bad value.
Traits parse_greeting(std::string_view pairs, std::set<std::string>* unknown_keys = nullptr);

// The last 64 KiB of what a program prints for itself.
class Printing {
 public:
  static constexpr std::size_t kKeptBytes = std::size_t{64} << 10;

  void append(std::string_view text);
  std::string take();
  bool holds(std::string_view part) const { return text_.find(part) != std::string::npos; }

 private:
  std::string text_;
};

// Splits a program's standard output into replies and its own printing, in bounded memory.
class ReplySplitter {
 public:
  void append(std::string_view bytes);
  // The next whole reply, less its marker, valid until the next call. What came before it, or all
  // that can be no part of a reply, goes to `printed`.
  std::optional<std::string_view> next(Printing& printed);
  // What is left when no more will come.
  std::string_view rest() const { return std::string_view(buffer_).substr(consumed_); }

 private:
  std::string buffer_;
  std::size_t consumed_ = 0;
};

// Turns requests into the protocol's lines.
//
// A game that adds its own tile leaves the scenario's path at every tilt. So before the next
// request of that scenario, it is sent one more `load`, which puts it back.
class RequestWriter {
 public:
  // Each `load` names the tasks in `focus`. A game that spawns cannot have a focus.
  RequestWriter(bool game_spawns, Focus focus);

  // Whether `request` comes after such a `load`, whose reply is then the first of two.
  static bool needs_reload(bool game_spawns, Request::Kind previous, const Request& request) {
    return game_spawns && previous == Request::Kind::kTilt && request.kind != Request::Kind::kLoad;
  }

  // Requires the requests in order.
  std::string lines_for(const Dialogue& dialogue, const Request& request);

 private:
  bool game_spawns_;
  Focus focus_;
  Request::Kind previous_ = Request::Kind::kLoad;
  Game game_;  // By the rules. Kept only for a game that spawns.
};

// A course solution shares its process with our adapter, and could write replies itself. It must
// not gain by leaving a value out or declining a case, so its replies must be as whole as the
// adapter's.

// Whether the adapter could have given that reply. Requires traits with an edition, and a scenario
// in which no request has been declined or has failed.
bool could_be_our_adapters(const Reply& reply, const Request& request, const Traits& traits,
                           const Focus& focus);

}  // namespace tiltcheck
