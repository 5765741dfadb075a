#pragma once

#include <set>
#include <string>

#include "harness/subject/subject.h"

namespace tiltcheck {

// The largest that a 4x4 game can make.
inline constexpr Tile kLargestUsualTile(131072);

// What may be demanded of an outside implementation.
struct Scope {
  std::set<int> sizes = {4};      // Of square boards.
  bool extended = false;          // Also what the course leaves open.
  Goal own_goal = kStandardGoal;  // No tile goes beyond it, and no move follows it.
  bool north_only = false;        // No tilt may go toward another side.

  static Scope everything();

  bool admits(const Scenario& scenario) const;
};

// What the user asked for, before the implementation's edition is known.
struct ScopeRequest {
  std::string sizes;  // "all", or a list such as "3,5-8". Empty for the edition's default.
  bool extended = false;

  // `edition` may be null. Throws BadInput for a bad list of sizes.
  Scope resolve(const Edition* edition) const;
  // The same, but the sizes that the subject says it plays outrank its edition's.
  Scope resolve_for(const Subject& subject) const;
};

// Whether a playable scenario has a tile above 2048, another goal, a board that is not square, or a
// tilt or a new tile after a win.
bool is_beyond_the_course(const Scenario& scenario);

}  // namespace tiltcheck
