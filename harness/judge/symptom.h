#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "harness/judge/outcome.h"

namespace tiltcheck {

// The first rule that a reply breaks. Later ones often follow from earlier ones.
enum class Symptom : std::uint8_t {
  kError,
  kCrash,
  kTimeout,
  kMalformed,
  kSpawn,  // Only for a game that adds its own tile.
  kBoard,
  kScore,
  kChanged,
  kEmptySpace,
  kMaxTile,
  kMoveExists,
  kGameOver,
  kMaxScore,
  kNone,  // In a failure: the case itself is wrong.
};

// What reports call a fault that has this symptom and no name of its own, such as "wrong-board".
std::string_view id_of(Symptom symptom);

Symptom symptom_of(const State& rules, const Reply& reply);
// The value that failed the case, or the wrong value of the same reply that it follows from.
Symptom symptom_of(const Failure& failure);

// The symptoms that are a wrong value, in the order in which one follows from another.
inline constexpr std::array kWrongValues = {
    Symptom::kBoard,   Symptom::kScore,      Symptom::kChanged,  Symptom::kEmptySpace,
    Symptom::kMaxTile, Symptom::kMoveExists, Symptom::kGameOver, Symptom::kMaxScore};

// Whether a wrong `cause` is likely to make `effect` wrong too.
bool follows_from(Symptom effect, Symptom cause);

// The part of a state that a symptom is about.
State part_of(const State& state, Symptom symptom);

// Whether `actual` is the right board, rotated. Code that leaves its viewing perspective set gives
// that. It is false where a wrong move, or no move at all, could easily give the same board.
bool is_turned_round(const Board& before, const Board& right, const Board& actual);
bool is_turned_round(const Failure& failure);

// Whether a Model's constructor ended, and the Model's board was then found to be null. Requires
// the reply to a load with the constructors in focus, which uses no other object.
bool has_no_board(const Reply& reply);

// Failures of one kind: one symptom, and for an error one kind of exception.
struct FailureKind {
  explicit FailureKind(const Failure& failure);

  auto operator<=>(const FailureKind&) const = default;

  Symptom symptom;
  std::string error;
};

// Orders scenarios from the simplest: 4x4 first, then by steps, tiles, tile sizes and scores.
// Last, a tilt north and tiles near the top left are easier to read, as in the course's handout.
using Complexity = std::array<std::int64_t, 9>;
Complexity complexity_of(const Scenario& scenario);

}  // namespace tiltcheck
