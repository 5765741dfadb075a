// Tests of the two helper methods that some editions have the student write.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/judge/symptom.h"
#include "harness/subject/subject.h"

namespace tiltcheck {

// One call of a helper, and what it must do.
struct HelperCall {
  Task method = Task::kMoveTileUp;  // Or kTiltColumn.
  Square square;                    // Of the tile to move. tiltColumn uses only the column.
  int min_row = 0;                  // From the top, as the editions that take it count.
  Board before;
  Board after;
  std::vector<std::int64_t> returns;  // The values that it may return. Empty if it may return any.
  std::optional<Square> merged_earlier;  // A tile that an earlier call made, and that cannot merge.
  std::optional<Score> points;           // What it must add to a score of 0, if that is tested.

  State right() const { return {after, points}; }
  // The handout has the student slide a tile first (0), then merge it (1), and last keep it off a
  // merged tile (2).
  int step() const {
    if (min_row > 0) return 2;
    return after.tile_count() < before.tile_count() ? 1 : 0;
  }
};

// Calls that are made one after another on one board.
using HelperCase = std::vector<HelperCall>;

struct WrongHelperCall {
  Task task;  // That was in focus.
  HelperCall call;
  Reply actual;
  std::string printed;
  HelperCase earlier_calls;  // On the same board. They went right.
};

class HelperTests {
 public:
  // `task` is kMoveTileUp or kTiltColumn; or, for like_the_courses() alone, kScore. If the edition
  // is a guess, either edition's return value is right.
  HelperTests(Task task, const Edition& edition, bool edition_is_a_guess);

  // A right call of moveTileUpAsFarAsPossible.
  HelperCall move_call(const Board& board, Square square, int min_row) const;
  // The kinds of call that the course's own tests make.
  std::vector<HelperCase> like_the_courses() const;
  // The calls that a right tilt north of that board makes.
  HelperCase of_a_tilt(const Board& board) const;
  // The same for every column of four squares.
  std::vector<HelperCase> of_every_tilt() const;
  // Every call that the contract covers, even on a column that no tilt leaves behind.
  std::vector<HelperCase> of_the_whole_contract() const;

  struct Outcome {
    std::vector<WrongHelperCall> failures;  // The simplest first.
    bool changed_a_board = false;           // Or broke down. The skeleton's method does neither.
    bool ran_every_case = true;
  };
  Outcome run(const std::vector<HelperCase>& cases, Subject& subject) const;

 private:
  HelperCase move_calls_of_a_tilt(Board board) const;

  Task task_;
  const Edition& edition_;
  bool edition_is_a_guess_;
};

// What is wrong with a reply, if anything is. A helper method must return one of `right_returns`,
// unless that is empty. If only the returned value is wrong, the result is Symptom::kNone.
std::optional<Symptom> fault_in_reply(const Reply& reply, const State& right,
                                      std::span<const std::int64_t> right_returns);

// The line that asks the Java adapter for that call.
std::string request_line(const HelperCall& call);

// The call as the student's code would write it, such as "tiltColumn(board, 2)".
std::string call_text(const WrongHelperCall& failure, const Edition& edition);

}  // namespace tiltcheck
