#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "harness/subject/subject.h"

namespace tiltcheck {

// The first point at which a case went wrong.
struct Failure {
  std::shared_ptr<const Scenario> scenario;  // As it was run, in one orientation.
  std::optional<int> orientation;            // Unset if it was run only as written.
  Request request;                           // The last that was answered.
  std::size_t step = 0;                      // The index of the failing step.
  std::optional<Side> side;                  // The tilt that failed, if one did.
  Game before;
  State rules;  // All that the rules say here.
  State expected;
  Reply actual;
  // Only for a game that adds its own tile: what is wrong with that tile, if the tilt was right;
  // and whether the expected board still lacks it.
  std::optional<Message> spawn_problem;
  bool lacks_new_tile = false;
  std::string printed;
  const Edition* edition = nullptr;  // Of a course solution.
};

using Failures = std::vector<std::shared_ptr<const Failure>>;

enum class Status : std::uint8_t { kPassed, kFailed, kSkipped, kError };
// As the reports for programs spell it.
std::string_view name_of(Status status);

// What became of one case.
struct Outcome {
  Status status = Status::kPassed;
  Message reason;  // Why it was skipped, or why it failed with no `failure`.
  std::shared_ptr<const Failure> failure;  // If it failed.
  std::set<std::string_view> omitted;      // Keys expected but not reported.
  bool declined_the_ordinary = false;      // A board or a tilt that every game of 2048 has.
  std::vector<std::pair<Board, Spawn>>
      own_tiles;  // That the game added, each with the board before.
  // The list of known failures decided the status: skipped if the list is true, and failed if not.
  bool is_listed = false;
};

Failures failures_in(std::span<const Outcome> outcomes);

// What the case expects there in full, with what it leaves unsaid filled in to suit its own board.
State expected_in_full(const Failure& failure);

// The failure's scenario, ending with the request that failed, and expecting nothing.
Scenario up_to_the_failure(const Failure& failure);

bool is_on_4x4(const Failure& failure);

// Whether running such a case costs a time-out, a restart or a full heap.
bool is_costly(const Failure& failure);

}  // namespace tiltcheck
