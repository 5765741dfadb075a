#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/junit/java_text.h"
#include "harness/formats/junit/junit_calls.h"
#include "harness/formats/junit/junit_edition.h"

namespace tiltcheck {
namespace {

// Reads just what the helper's own `parse` does, so that both see the same board.
Board board_in(JavaArguments arguments) {
  Rows rows;
  for (const JavaValue& argument : arguments) {
    const std::string_view literal = value_as<JavaText>(argument, "a row").literal;
    if (literal.empty()) throw BadInput("a row is not known at this point");
    const std::string row = text_of_java_string(literal);
    rows.emplace_back();
    for (std::string_view rest = trim(row); !rest.empty(); rest = trim(rest)) {
      const std::string_view word = take_until(rest, ' ');
      const std::optional<std::int64_t> value = word == "." ? 0 : parse_integer(word);
      if (!value) throw BadInput("a row has " + cited(word) + ", which is not a number or `.`");
      rows.back().push_back(*value);
    }
  }
  Board board = board_of_rows(rows);
  if (board.width() != board.height()) throw BadInput("its board is not square");
  return board;
}

// What a call such as `expectScore(4)` states. Empty for any other call.
State expectation_in(std::string_view name, JavaArguments arguments) {
  State state;
  if (name == "expectBoard") state.board = board_in(arguments);
  for_each_fact([&](std::string_view fact_name, auto /*fact*/) {
    if (arguments.size() != 1 || name != expecting_method(fact_name)) return;
    read_fact(
        state, fact_name, [&] { return count_in(arguments[0]); },
        [&] { return value_as<bool>(arguments[0], "the expected value"); });
  });
  return state;
}

void add_expectation(JunitGames& games, const GameObject& object, const State& state) {
  std::vector<Step>& steps = games.scenario(object.game).steps;
  if (state.changed) {
    // The helper remembers what the last tilt returned, however the test is cut into statements.
    if (steps.empty() || !steps.back().side) {
      throw BadInput("its `expectChanged` does not come straight after a tilt");
    }
    games.expect(object.game, steps.size() - 1, state);
    return;
  }
  if (!object.is_in_a_step) steps.emplace_back();
  games.expect(object.game, games.present_step(object.game), state);
}

void add_checked_tilt(JunitGames& games, const GameObject& object, Side side) {
  std::vector<Step>& steps = games.scenario(object.game).steps;
  const bool follows_a_new_game =
      object.is_in_a_step && !steps.empty() && steps.back() == Step{.new_game = true};
  (follows_a_new_game ? steps.back() : games.play(object.game)).side = side;
}

void start_with_scores(Scenario& scenario, JavaArguments scores) {
  if (!scenario.steps.empty()) throw BadInput("it sets the score after the game has started");
  scenario.start.score = count_in(scores[0]);
  if (scores.size() > 1) scenario.start.max_score = count_in(scores[1]);
}

}  // namespace

GameObject start_checked_game(JunitGames& games, JavaArguments rows) {
  return games.add({GameObject::Type::kExportHelper, {board_in(rows)}});
}

GameObject call_checked_game(JunitGames& games, GameObject object, std::string_view name,
                             JavaArguments arguments) {
  const std::size_t given = arguments.size();
  if (const State state = expectation_in(name, arguments); state != State{}) {
    add_expectation(games, object, state);
  } else if (name == "tilt" && given == 1) {
    add_checked_tilt(games, object, value_as<Side>(arguments[0], "the side"));
  } else if (name == "addTile" && given == 3) {
    if (!object.is_in_a_step) games.play(object.game);
    games.add_tile(object.game, spawn_in(arguments));
  } else if (name == "newGame" && given == 0) {
    games.play(object.game).new_game = true;
  } else if ((name == "startWithScore" && given == 1) ||
             (name == "startWithScores" && given == 2)) {
    start_with_scores(games.scenario(object.game), arguments);
  } else {
    throw BadInput("it calls " + cited(name));
  }
  object.is_in_a_step = true;
  return object;
}

}  // namespace tiltcheck
