// The page of `replay --html`. It is given every tile's move, so it needs no rules of its own;
// page/timeline.js describes the data.
#include <fmt/format.h>

#include "engine/tilt.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/explain/explanation.h"
#include "harness/explain/failure.h"
#include "harness/formats/cases/cases.h"
#include "harness/report/formats.h"
#include "harness/report/page.h"
#include "harness/report/report.h"
#include "harness/scenario/values.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

int index_on(const Board& board, Square square) {
  return reading_index(board.width(), board.height(), square);
}

Json step_json(Game& game, const Step& step) {
  Json json = Json::object();
  const Score score_before = game.score();
  if (step.new_game) {
    json["clear"] = true;
    game.new_game();
  }
  const Board& board = game.board();
  if (step.side) {
    json["side"] = name_of(*step.side);
    const TracedTilt traced = traced_tilt(board, *step.side);
    for (const TileMove& move : traced.moves) {
      if (move.from == move.to && !move.merged) continue;
      for (const int number : {index_on(board, move.from), index_on(board, move.to),
                               traced.result.board[move.to].exponent()}) {
        json["slides"].push_back(number);
      }
    }
    game.tilt(*step.side);
  }
  if (step.spawn) {
    json["spawn"] = {index_on(board, step.spawn->square), step.spawn->tile.exponent()};
    game.spawn(*step.spawn);
  }
  if (game.score() != score_before) json["score"] = std::to_string(game.score());
  if (game.over()) json["over"] = true;
  return json;
}

// What was done to `failure.before`. It is nothing if a state was wrong as it stood.
Step failing_action(const Failure& failure) {
  const Request& request = failure.request;
  if (request.step_index != failure.step) return {};
  switch (request.kind) {
    case Request::Kind::kLoad:
      return {};
    case Request::Kind::kNewGame:
      return {.new_game = true};
    case Request::Kind::kTilt:
      return {.new_game = request.step().new_game, .side = request.side()};
    case Request::Kind::kSpawn:
      return {.spawn = request.spawn()};
  }
  TILTCHECK_UNREACHABLE();
}

Message action_text(const Step& action) {
  if (const auto& spawn = action.spawn) {
    return {
        "game.will_add",
        {{"tile", spawn->tile.value()}, {"col", spawn->square.col}, {"row", spawn->square.row}}};
  }
  if (!action.side) return {action.new_game ? "game.will_start" : "game.will_stay"};
  return {action.new_game ? "game.will_start_and_tilt" : "page.will_tilt",
          {{"side", name_of(*action.side)}}};
}

// The one action at which an implementation failed, as a case. It expects the usual values, and
// also each other value that the implementation got wrong.
Scenario failing_case(const Replayed& replayed, const Failure& failure) {
  const Step action = failing_action(failure);
  Game game = failure.before;
  const std::optional<bool> changed = play_step(game, action);
  // `failure.rules` will not do, as it may hold a tile that the implementation chose for itself.
  const State rules = state_of(game, changed);
  State expected = {.board = rules.board, .score = rules.score, .changed = changed};
  for_each_fact([&](std::string_view /*name*/, auto fact) {
    const auto& reported = failure.actual.state.*fact;
    if (reported && reported != failure.rules.*fact) expected.*fact = rules.*fact;
  });

  Scenario one = {
      .name = replayed.case_name(), .start = Start::of(failure.before), .steps = {action}};
  // A step compares before it adds its tile, so what follows the tile needs a step of its own.
  if (action.spawn) one.steps.emplace_back();
  one.steps.back().expected = Expectation(expected);
  return one;
}

Json failure_json(const Replayed& replayed) {
  if (!replayed.problem) return nullptr;
  Json json = {{"place", place(replayed.problem->file, replayed.problem->position)},
               {"message", printable_lines(replayed.problem->message)},
               {"byProgram", replayed.subject_failed}};
  if (!replayed.failure) return json;

  const Failure& failure = *replayed.failure;
  const State before = state_of(failure.before);
  const State expected = expected_in_full(failure);
  std::vector<std::string> lines = said(differences(failure));
  // A printed game states no side and no result, so the reader needs to know where they came from.
  if (!replayed.subject_failed && !replayed.scenario.expects_something()) {
    lines.insert(lines.begin(), replayed.problem->message);
  }
  json["message"] = printable_lines(join(lines, "\n"));
  json["boards"] = {{"action", say(action_text(failing_action(failure)))},
                    {"areStated", replayed.expects_wrongly},
                    {"before", figure_json(before, before)},
                    {"expected", figure_json(expected, expected)},
                    {"actual", figure_json(failure.actual)}};
  if (replayed.subject_failed) {
    json["printed"] = printable_lines(failure.printed);
    json["yaml"] = to_yaml_document(failing_case(replayed, failure));
  }
  return json;
}

std::string game_json(const Replayed& replayed, std::int64_t number) {
  const Scenario& scenario = replayed.scenario;
  Game game = scenario.start.game();
  const Board& board = scenario.start.board;
  std::vector<int> start(board.tiles().size());
  for (std::size_t i = 0; i < start.size(); ++i)
    start[index_on(board, board.square_at(i))] = board.tiles()[i].exponent();
  std::string json = script_text({{"name", scenario.title()},
                                  {"number", number},
                                  {"label", scenario.label()},
                                  {"width", board.width()},
                                  {"height", board.height()},
                                  {"goal", goal_text(game.goal())},
                                  {"start", start},
                                  {"score", std::to_string(game.score())},
                                  {"over", game.over()},
                                  {"status", name_of(replayed.status)},
                                  {"notes", replayed.notes},
                                  {"failure", failure_json(replayed)}});
  // The steps are written one by one, so that a long game is never a tree in memory.
  json.pop_back();  // The closing brace.
  json += ",\"steps\":[";
  for (const Step& step : scenario.steps)
    json += (json.ends_with('[') ? "" : ",") + script_text(step_json(game, step));
  return json + "]}";
}

class ReplayPage final : public Report {
 public:
  ReplayPage(Sink& sink, ReplayPageSettings settings)
      : Report(sink), settings_(std::move(settings)) {}

  void add(const Result& result) override {
    if (const auto* shown = result.as<ShownGame>()) {
      const Replayed& game = *shown->game;
      // The games of a later file go on from those of the one before.
      if (game.scenario.file != std::exchange(file_, game.scenario.file))
        games_of_earlier_files_ = last_number_;
      last_number_ = std::max(last_number_ + 1, games_of_earlier_files_ + game.number);
      games_ += (games_.empty() ? "" : ",") + game_json(game, last_number_);
    }
    if (const auto* error = result.as<ErrorText>()) errors_.add(error->lines);
  }

  void finish(const Summary& summary) override {
    if (games_.empty()) return;
    Json run = {{"causes", Json::object()},
                {"errors", errors_.shown},
                {"errorCount", errors_.count},
                {"defects", Json::array()},
                {"notes", summary.notes}};
    if (settings_.program) run["program"] = *settings_.program;
    if (settings_.opening_move) run["openingMove"] = *settings_.opening_move;
    for (const Finding& finding : summary.examination.findings) {
      const WrongStep* step = finding.step();
      if (step == nullptr) {
        run["defects"].push_back(say(explain(finding, nullptr).summary));
      } else if (finding.known != nullptr) {
        const std::string cause = join(said(explain(finding, step->first().edition).cause), "\n");
        for (const auto& failure : step->failures)
          run["causes"][failure->scenario->label()] = cause;
      }
    }
    sink_.write(
        page_text({"replay.html", "replay.css", "timeline.js", "yaml_case.js", "address.js",
                   "keyboard.js", "outcome.js", "score_plot.js", "failure_panel.js", "replay.js"},
                  fmt::format(R"({{"title":{},"run":{},"games":[{}]}})",
                              script_text(settings_.title), script_text(run), games_)));
  }

 private:
  ReplayPageSettings settings_;
  std::string games_;
  std::string file_;  // Of the last of them.
  std::int64_t games_of_earlier_files_ = 0;
  std::int64_t last_number_ = 0;
  PageErrors errors_;  // Those that belong to no game.
};

}  // namespace

std::unique_ptr<Report> make_replay_page(Sink& sink, ReplayPageSettings settings) {
  return std::make_unique<ReplayPage>(sink, std::move(settings));
}

}  // namespace tiltcheck
