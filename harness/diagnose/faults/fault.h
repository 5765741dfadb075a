// The known wrong engines. They explain failures, and measure what a corpus would miss.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "harness/diagnose/faults/variation.h"
#include "harness/scenario/seen.h"
#include "harness/subject/subject.h"

namespace tiltcheck {

// What a fault's description claims, and so what must be seen before it is said of anyone's code.
enum class Claim : std::uint8_t {
  kAlways,     // The code goes wrong wherever the wrong engine does.
  kSometimes,  // The code goes wrong in many of those places, and in just that way.
};

enum class Topic : std::uint8_t {
  kOther,
  kDirections,  // Its description says how the sides differ, so it must hold for all four together.
  kSize,        // It shows only on boards other than 4x4.
};

struct Fault {
  // It is stable, for reports. It is also the key of the fault's description and hint in the table
  // of words.
  std::string_view id;
  Variation variation;
  Claim claim = Claim::kAlways;
  std::vector<Variation> other_forms;  // Other engines that the description is true of.
  Topic topic = Topic::kOther;
  // The id of a fault whose boards this one also gives, in code that does not have that fault.
  std::string_view mimics;
  // If set, the code must show it on a board of no more tiles than this. On fuller boards, other
  // bugs can give the very same result. If there are other forms, only they need this proof.
  std::optional<int> tiles_that_prove_it;
  // The id of a fault whose description is true of this one too. Code that shows both is given
  // only that name.
  std::string_view special_case_of;
};

// Where several fit equally well, the earlier is preferred.
std::span<const Fault> known_faults();

// The fault of a move that a program was seen to make, if its other moves leave no doubt. Else
// null.
const Fault* fault_behind(const SeenMove& wrong, std::span<const SeenMove> others);

// Faults that one small case shows by itself. They have no wrong engine, and say only what is plain
// to see, so they serve where no other name is proved, as in code that is half written.
std::span<const Fault> plain_faults();

// What code did with `before`, when it was to make `right` of it.
struct SmallCase {
  const Board& before;
  const Board& right;
  const Reply& actual;
  std::optional<Side> side;        // Unset if no tile was to move.
  bool has_a_merged_tile = false;  // `before` has one, which must not merge again.
  int min_row = 0;                 // So many rows at the top are out of the tile's reach.
};
// One of those, or a known fault that the case leaves no doubt of. Else null.
const Fault* fault_shown_by(const SmallCase& wrong);

// The parts of the table of known faults.
std::vector<Fault> tilt_faults();
std::vector<Fault> bookkeeping_faults();
std::vector<Fault> ending_faults();

}  // namespace tiltcheck
