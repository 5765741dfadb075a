// Each change that the student's code made to the board, and the first that the rules cannot
// explain.
#pragma once

#include <optional>
#include <vector>

#include "harness/diagnose/observe/run.h"
#include "harness/diagnose/observe/wrong_run.h"

namespace tiltcheck {

struct BoardStep {
  enum class Kind : std::uint8_t {
    kMove,   // A call of Board.move.
    kWrite,  // Any other change of the tiles.
    kTurn,   // Of the array, or of the side that the Board is viewed from.
  };

  Kind kind = Kind::kWrite;
  const Event* event = nullptr;
  Message what;
  Rows after;
  std::vector<Square> squares;        // For a move, where from and where to.
  std::optional<Square> passed_over;  // The first tile in a move's way.
  bool is_refused = false;            // A move off the board, or onto another value.
  bool merges = false;
  bool stays_in_place = false;  // A move to the tile's own square.
};

struct BoardSteps {
  std::vector<BoardStep> steps;
  // The step after which the right board could no longer be reached, if one can be named.
  std::optional<std::size_t> first_wrong;
  // The last turn, if the board was left turned.
  std::optional<std::size_t> turn_not_undone;

  // If no step was wrong, but the work was not finished: a tile that should have gone further.
  struct LeftBehind {
    Square at;
    Square target;
    std::int64_t value;
  };
  std::optional<LeftBehind> left_behind;
};

BoardSteps board_steps_of(const Run& run, const WrongRun& wrong);

// The last thing that the code asked about one square.
struct Glance {
  const Event* test = nullptr;  // Null if it asked nothing.
  bool loop_went_on = false;    // The loop around that test then began another round.
  // Another loop has begun a round since, so the test was made while another tile was being moved.
  bool is_stale = false;
};

// A test is about a square if it looks at it, or reads a variable that was set by looking at it.
// The three predicates, which a tilt calls to see whether the game is over, do not count.
Glance last_glance_at(Square square, Events events);

}  // namespace tiltcheck
