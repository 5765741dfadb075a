// The text of `replay`: each game's last board and counts, or where it went wrong.
#include <fmt/format.h>

#include "engine/board_text.h"
#include "harness/base/escape.h"
#include "harness/report/formats.h"
#include "harness/report/paragraph.h"
#include "harness/report/report.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

std::string closing_text(const Game& game, std::size_t moves) {
  return to_string(game) +
         say("game.result", {{"moves", moves},
                             {"score", game.score()},
                             {"tile", game.board().highest().value()}}) +
         "\n";
}

void write_every_board(const Scenario& scenario, Sink& sink) {
  Game game = scenario.start.game();
  sink.write(say("game.start") + to_string(game));
  std::size_t moves = 0;
  for (const Step& step : scenario.steps) {
    const Game before = game;
    const std::optional<bool> changed = play_step(game, step);
    if (game == before) continue;
    if (changed.value_or(false)) {
      sink.write(
          say("game.move_heading", {{"move", ++moves}, {"side", name_of(asserted(step.side))}}));
    } else {
      sink.write(say(step.new_game ? "game.new_game" : "game.new_tile"));
    }
    sink.write(to_string(game));
  }
}

// The boards on both sides of the last tilt.
std::string last_tilt_text(const Replayed& replayed) {
  const std::vector<Step>& steps = replayed.scenario.steps;
  const std::optional<Side> side = steps.empty() ? std::nullopt : steps.back().side;
  if (!side) return say("game.by_the_rules") + to_string(replayed.reached.game);
  Game before = replayed.scenario.start.game();
  for (const Step& step : std::span(steps).first(steps.size() - 1)) play_step(before, step);
  return say("boards.before_tilt", {{"side", constant_of(*side)}}) + to_string(before) +
         say("game.after_by_the_rules") + to_string(replayed.reached.game);
}

// The games' own failures have been shown by now, so this only names them.
std::string why_games_failed(const Finding& finding, const WrongStep& step) {
  const auto game_of = [](const Failure& failure) { return printable(failure.scenario->label()); };
  return say("game.why", {{"game", game_of(step.first())}}) + "\n" + cause_text(finding) +
         others_text(step, 1, game_of);
}

class ReplayText final : public Report {
 public:
  ReplayText(Sink& sink, const TextSettings& settings) : Report(sink), settings_(settings) {}

  void add(const Result& result) override {
    const auto* shown = result.as<ShownGame>();
    if (shown == nullptr) return;
    const Replayed& game = *shown->game;
    if (settings_.all_boards) write_every_board(game.scenario, sink_);
    if (settings_.at_move || game.status != Status::kFailed) {
      sink_.write(printable(game.scenario.label()) +
                  closing_text(shown->position.game, shown->position.moves));
    }
    if (game.status == Status::kFailed) sink_.write(failed_game_text(game, settings_.style));
    sink_.write(notes_text(game.notes) + "\n");
    // An error about this game is about to go to standard error, and should come after it.
    if (game.problem) sink_.flush();
  }

  void finish(const Summary& summary) override {
    for (const Finding& finding : summary.examination.findings) {
      const WrongStep* step = finding.step();
      sink_.write(step == nullptr ? caseless_text(finding, settings_.style)
                                  : why_games_failed(finding, *step));
    }
    sink_.write(summary.closing_lines());
  }

 private:
  TextSettings settings_;
};

}  // namespace

std::string failed_game_text(const Replayed& game, TextStyle style) {
  const Diagnostic& problem = asserted(game.problem);
  return fail_line(
             fmt::format("{}: {}, {}: {}", place(problem.file, problem.position),
                         game.scenario.name.empty() ? say("game.unnamed") : game.scenario.name,
                         say(game.moment()), problem.message)) +
         (game.failure ? failure_body(*game.failure, style) : last_tilt_text(game));
}

std::unique_ptr<Report> make_replay_text(Sink& sink, const TextSettings& settings) {
  return std::make_unique<ReplayText>(sink, settings);
}

}  // namespace tiltcheck
