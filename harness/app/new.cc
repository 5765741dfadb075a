#include "engine/board_text.h"
#include "harness/app/commands.h"
#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/formats/cases/cases.h"
#include "harness/os/file.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

void read_before(const std::string& argument, Start& start) {
  const bool piped = argument == "-";
  const std::string text = piped ? os::open_input("-").read_rest() : argument;
  try {
    start.board = parse_board(text);
    const State footer = read_footer(text);
    start.score = footer.score.value_or(0);
    start.max_score = footer.max_score.value_or(0);
  } catch (const BadInput& error) {
    const std::size_t offset = offset_of_part(text, error.part).value_or(0);
    throw BadFile(diagnostic_at(piped ? "<stdin>" : "--before", text, offset, error.what()));
  }
  for (const std::string& doubt : doubts_about(start.board, text)) print_note(doubt);
}

// The boards, for the author to check.
std::string preview(const Scenario& scenario) {
  Game game = scenario.start.game();
  std::string text = "Before:" + to_string(game);
  for (const Step& step : scenario.steps) {
    play_step(game, step);
    text += "After tilting towards " + constant_of(asserted(step.side)) + ":" + to_string(game);
  }
  return text;
}

// What a case with no tilt expects.
Step predicates_of(const Game& game) {
  State expected = state_of(game);
  expected.board.reset();
  expected.score.reset();
  expected.max_score.reset();
  return {.expected = Expectation(expected)};
}

}  // namespace

ExitStatus new_command(const NewOptions& options) {
  Scenario scenario = options.heading;
  read_before(options.before, scenario.start);
  if (options.start_score) scenario.start.score = *options.start_score;
  for (const std::string& side : options.sides)
    scenario.steps.push_back({.side = parse_side(side)});
  expect_every_tilt(scenario);
  standard_error().write(preview(scenario));
  if (scenario.steps.empty()) scenario.steps.push_back(predicates_of(scenario.start.game()));
  if (options.append && *options.append != "-") {
    add_cases(*options.append, {scenario}, /*skips_those_it_has=*/false);
  } else {
    print_text(to_yaml_document(scenario));
  }
  return ExitStatus::kOk;
}

}  // namespace tiltcheck
