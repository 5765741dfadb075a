#include "harness/replay/replay_text.h"

#include <fmt/format.h>

#include "engine/board_text.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/report/text_report.h"

namespace tiltcheck {
namespace {

std::string closing_text(const Game& game, std::size_t moves) {
  return fmt::format("{}{}, score {}, highest tile {}\n", to_string(game), counted(moves, "move"),
                     game.score(), game.board().highest().value());
}

void write_every_board(const Scenario& scenario, Output& output) {
  Game game = scenario.start.game();
  output.write("Start:" + to_string(game));
  std::size_t moves = 0;
  for (const Step& step : scenario.steps) {
    const Game before = game;
    const std::optional<bool> changed = play_step(game, step);
    if (game == before) continue;
    if (changed.value_or(false)) {
      output.write(fmt::format("Move {}, {}:", ++moves, name_of(step.side.value_or(Side::kNorth))));
    } else {
      output.write(step.new_game ? "New game:" : "New tile:");
    }
    output.write(to_string(game));
  }
}

// The boards on both sides of the last tilt.
std::string last_tilt_text(const Replayed& replayed) {
  const std::vector<Step>& steps = replayed.scenario.steps;
  const std::optional<Side> side = steps.empty() ? std::nullopt : steps.back().side;
  if (!side) return "By the rules:" + to_string(replayed.reached.game);
  Game before = replayed.scenario.start.game();
  for (const Step& step : std::span(steps).first(steps.size() - 1)) play_step(before, step);
  return fmt::format("Before tilting towards {}:{}After it, by the rules:{}",
                     uppercase(name_of(*side)), to_string(before),
                     to_string(replayed.reached.game));
}

}  // namespace

void write_replay_text(const Replayed& replayed, const ReplayView& view, Output& output) {
  const Scenario& scenario = replayed.scenario;
  const std::string heading = printable(scenario.label());
  if (view.all_boards) write_every_board(scenario, output);
  if (view.at_move) {
    output.write(heading + closing_text(game_after_move(scenario, *view.at_move), *view.at_move));
  } else if (replayed.status != Status::kFailed) {
    output.write(heading + closing_text(replayed.reached.game, replayed.reached.moves));
  }
  if (replayed.status == Status::kFailed && replayed.problem) {
    const Diagnostic& problem = *replayed.problem;
    output.write(printable(fmt::format("FAIL {}: {}, {}: {}", place(problem.file, problem.position),
                                       scenario.name.empty() ? "the game" : scenario.name,
                                       replayed.moment(), problem.message)));
    output.write("\n" + (replayed.failure ? failure_body(*replayed.failure, view.style)
                                          : last_tilt_text(replayed)));
  }
  output.write(notes_text(replayed.notes) + "\n");
}

}  // namespace tiltcheck
