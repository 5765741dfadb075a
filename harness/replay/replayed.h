#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/formats/recording.h"
#include "harness/report/report.h"

namespace tiltcheck {

// A recorded game, checked as far as it holds.
struct Replayed {
  Scenario scenario;  // Ends with the step that failed, if one did. The rules can play it.
  Reached reached;
  Status status = Status::kPassed;
  std::optional<Diagnostic> problem;       // Where it stopped, and why.
  std::shared_ptr<const Failure> failure;  // If a state was stated or reported wrongly.
  bool parted = false;                     // The failure is an outside implementation's.
  std::vector<std::string> notes;

  // "move 12" or "after move 12": where the scenario ends.
  std::string moment() const;
  CaseResult result() const;
};

// Requires a recording that has a scenario.
Replayed replay(Recording recording);

// Plays the same steps on `subject`, and ends the game where that first parts from the rules.
void replay_on(Subject& subject, Replayed& replayed);

// The index of the step that is move `move`, from 1. Throws Error if there are not that many.
std::size_t step_of_move(const Scenario& scenario, std::int64_t move);
// The game after that move and its new tile. Move 0 is the start.
Game game_after_move(const Scenario& scenario, std::int64_t move);
// One tilt of a game as a case of its own.
Scenario case_of_step(const Scenario& scenario, std::size_t index);

}  // namespace tiltcheck
