// What is known of a subject before any case is run, from its `hello` or the user's flags.
#pragma once

#include <limits>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "engine/board.h"
#include "harness/base/streams.h"
#include "harness/course/edition.h"
#include "harness/course/task.h"

namespace tiltcheck {

// A method that the course needs, and that a solution does not have.
struct MissingMethod {
  std::string name;
  std::string signature;  // Empty if it is only known as the skeleton's.
};

struct Traits {
  // Of the square boards that it plays. Unset if it has not said.
  std::optional<std::set<int>> sizes;
  std::optional<Goal> goal;  // Its one goal. Unset if it takes the goal from each `load`.
  bool spawns = false;       // Its tilt also adds the random tile.

  // Only a course solution has the rest.
  const Edition* edition = nullptr;
  bool edition_is_a_guess = false;  // Nothing tells it from another with the same methods.
  std::string file;                 // The student's own.
  std::set<std::string> helpers;    // The names of the helper methods that it has.
  std::vector<MissingMethod> missing_methods;
  std::set<Task> written_tasks;  // Those whose text shows some work, whatever they do.
};

bool plays(const Traits& traits, const Board& board);

// "all", or a list such as "3,5-8". Throws BadInput.
std::set<int> parse_sizes(std::string_view list);

// How much a program may misbehave before its remaining cases are skipped.
struct SubjectLimits {
  Seconds timeout = 5;  // For each reply.
  int most_timeouts = 5;
  int most_crashes = std::numeric_limits<int>::max();
  // For all of its cases together. Unset for the command's default, and infinite for no limit.
  std::optional<Seconds> time_limit;

  // A right solution needs about 2 s for the corpus and a hunt, so this leaves room for a slow and
  // busy machine.
  static constexpr Seconds kUsualTimeLimit = 60;

  SubjectLimits with_default_time_limit(Seconds limit) const {
    SubjectLimits limited = *this;
    if (!time_limit) limited.time_limit = limit;
    return limited;
  }

  // A hunt gives up sooner than a run, as its cases have no end.
  SubjectLimits for_hunting() const {
    SubjectLimits stricter = *this;
    stricter.most_timeouts = 2;
    stricter.most_crashes = 10;
    return stricter;
  }
};

}  // namespace tiltcheck
