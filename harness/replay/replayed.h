#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/diagnose/faults/fault.h"
#include "harness/judge/gaps.h"
#include "harness/judge/outcome.h"
#include "harness/scenario/entry.h"

namespace tiltcheck {

// How far a replay got.
struct Reached {
  std::size_t moves = 0;
  Game game;
};

// A recorded game, checked as far as it holds.
struct Replayed {
  Scenario scenario;  // Ends with the step that failed, if one did. The rules can play it.
  Reached reached;
  Status status = Status::kPassed;
  std::optional<Diagnostic> problem;       // Where it stopped, and why.
  std::shared_ptr<const Failure> failure;  // If a state was stated or reported wrongly.
  bool subject_failed = false;  // The failure is an outside implementation's, not the file's.
  // The failure is a value that the file expects, so its "actual" state is that of the rules.
  bool expects_wrongly = false;
  std::vector<std::string> notes;
  // If the program that played it made a wrong move, and it can be shown which fault that is.
  const Fault* known = nullptr;
  std::int64_t number = 0;  // In its file.
  std::optional<Gap> gap;   // One that keeps the whole run from passing.

  // Whether the failure is that of the program that played the game.
  bool player_failed() const { return failure && !subject_failed && !expects_wrongly; }
  // "move 12" or "after move 12": where the scenario ends.
  Message moment() const;
  // For a case that is made of that moment.
  std::string case_name() const;
};

// Requires an entry that has a scenario.
Replayed replay(Entry entry);

// Plays the same steps on `subject`, and ends the game where that first differs from the rules.
void replay_on(Subject& subject, Replayed& replayed);

// How many of its tilts change the board.
std::size_t moves_in(const Scenario& scenario);
// The index of the step that is move `move`, from 1. Throws BadInput if there are not that many.
std::size_t step_of_move(const Scenario& scenario, std::int64_t move);
// The game after that move and its new tile. Move 0 is the start.
Game game_after_move(const Scenario& scenario, std::int64_t move);
// One tilt of a game, with the new tile that follows it, as a case of its own.
Scenario case_of_step(const Scenario& scenario, std::size_t index);

}  // namespace tiltcheck
