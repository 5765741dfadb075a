// What to say of one wrong answer.
#pragma once

#include "harness/judge/outcome.h"

namespace tiltcheck {

// "score: expected 0, got 4", a line for each square and fact that differs; or what broke down.
std::vector<Message> differences(const Failure& failure);

// Requires a failure of the subject, and not of the case.
Message broken_rule(const Failure& failure);

// A sentence for each answer of a course solution that differs, such as "tilt returned true, but it
// should return false." The board is not one of them.
std::vector<Message> wrong_answers(const State& expected, const State& actual);

// Why a call of a course solution gave no answer, with the student's innermost line if Java gave
// it. Requires a reply that is not a state.
Message explain_breakdown(const Reply& reply, const Edition& edition);

// What happened to the tiles in a tilt whose result is wrong, such as "the 2 at (0, 1) passed over
// a 4". It says only what the two boards show, and guesses at no cause.
struct TileStory {
  Message what;
  bool names_a_square = true;
};

// Squares are named as the code of that edition names them. Nothing if `actual` is right.
std::optional<TileStory> tile_story(const Board& before, Side side, const Board& actual,
                                    const Edition* edition = nullptr);

// The same for a failure. Nothing if its board is right, or if the boards cannot tell the story.
std::optional<TileStory> tile_story(const Failure& failure);

}  // namespace tiltcheck
