// Everything that the observed copy did during one request, and where its values came from.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/diagnose/observe/sites.h"

namespace tiltcheck {

struct Event {
  enum class Kind : std::uint8_t {
    kEarlierWrite,  // The last write at its site, in a request before this one.
    kEnter,         // A method of the student's is called.
    kLeave,
    kReach,  // A statement or a test begins, or another round of a loop.
    kTest,
    kResult,  // A method returns an int or a boolean.
    kWrite,
    kComparison,  // With `==` or `!=`.
    kLook,        // Board.tile is called.
    kMove,        // Board.move is called.
    kBoard,       // The board has changed, or the side that it is viewed from.
  };

  Kind kind = Kind::kReach;
  // For the last three kinds, the statement under way. It is null if that is the adapter's.
  const Site* site = nullptr;
  const Event* call = nullptr;   // The kEnter of the method that is running. Null in the adapter.
  const Site* caller = nullptr;  // For kEnter: the statement that made the call.
  // As "2", "true", "null", "NORTH", "Tile(2)" or "[0,1]"; or else "object". For kEnter, the
  // arguments that are numbers or booleans, as "r = 3, c = 0".
  std::string value;
  std::string other_value;          // For kComparison: the right side.
  int requests_ago = 0;             // For kEarlierWrite.
  Square square;                    // That is looked at or moved to. It may be off the board.
  std::optional<Square> tile_from;  // For kMove: where the tile says it is. `value` is the tile's.
  Side view = Side::kNorth;
  Rows rows;  // For kBoard. These and the squares are as seen from the north, whatever the view.

  // What an object holds is not recorded, so there is then no value to show.
  bool value_is_an_object() const { return value == "object"; }
};

// Events are in order in one array, so their addresses compare as their times do.
using Events = std::span<const Event>;

// A variable's value, as some code read it.
struct Reading {
  const Site* site = nullptr;
  const Event* call = nullptr;
  const Event* next = nullptr;  // The event that came after it, or the end of them.
  std::string value;
};

class Run {
 public:
  // `text` is the recording of a request on a board `size` squares wide; run_reading.cc has its
  // format. Throws BadInput.
  Run(std::string_view text, const SiteTable& sites, int size);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  Events events() const { return events_; }
  std::span<const Reading> readings() const { return readings_; }
  // Whether it went on for too long to be recorded in full.
  bool is_cut_short() const { return is_cut_short_; }
  // The loop that was still going round when the run was stopped, or null.
  const Site* endless_loop() const { return endless_loop_; }
  int rounds_of_endless_loop() const { return rounds_of_endless_loop_; }

  // The events of the adapter's last call of that method, from its kEnter to its kLeave. Empty if
  // there was none.
  Events call_of(std::string_view method) const;

  // The write that gave `variable` the value that it has at `use`, or null. For an array, that is
  // the last write to any element.
  const Event* last_write(std::string_view variable, const Event& use) const;
  // The write or the `return` that chose the value that an expression of `names` has at `use`. A
  // value is followed through parameters and out of the student's methods. Null if none is found.
  const Event* origin_of(const Names& names, const Event& use) const;
  // The write or the `return` whose value `event` only handed on, or null if it made its own.
  const Event* source_of_value(const Event& event) const;
  // The last test of the innermost `if` or loop that let `event` happen, or null.
  const Event* guard_of(const Event& event) const;

 private:
  // What one of the student's methods among `names` returned to the statement that `event` belongs
  // to, or null.
  const Event* result_among(const Names& names, const Event& event) const;

  std::vector<Event> events_;
  std::vector<Reading> readings_;
  bool is_cut_short_ = false;
  const Site* endless_loop_ = nullptr;
  int rounds_of_endless_loop_ = 0;
};

// The last of `events` that `matches`, or null.
template <typename Matches>
const Event* last_event(Events events, const Matches& matches) {
  for (std::size_t i = events.size(); i-- > 0;) {
    if (matches(events[i])) return &events[i];
  }
  return nullptr;
}

// Those of `events` that come before `event`, which is one of them.
inline Events events_before(Events events, const Event& event) {
  return events.first(&event - events.data());
}

// The variables and fields that decided a step, as a debugger would show them.

// Those that the event's own statement read, then those of the conditions that let it happen, and
// then those of the conditions under which any of these was set. `event` is one of the run's.
std::vector<Variable> values_behind(const Event& event, const Run& run);

// The same for a statement that threw, and so has no event after what it read. `last` is its last.
std::vector<Variable> values_at_the_throw(const Event& last, const Run& run);

}  // namespace tiltcheck
