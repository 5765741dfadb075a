// What the calls in a test of the course mean: those of the game in each edition, of its TestUtils,
// of JUnit 4 and 5, and of Truth.
#pragma once

#include <string_view>
#include <vector>

#include "engine/tilt.h"
#include "harness/formats/junit/java_text.h"
#include "harness/formats/junit/junit_games.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {

// Carries out one test method's calls. Throws BadInput for any that it does not know.
class JunitCalls {
 public:
  explicit JunitCalls(JunitGames& games) : games_(games) {}

  JavaValue construct(std::string_view type, JavaArguments arguments);
  // `name` may be qualified, as `Tile.create` is. `model` is the test's variable of that name.
  JavaValue call(std::string_view name, JavaArguments arguments, JavaValue& model);
  JavaValue call_method(const JavaValue& target, std::string_view name, JavaArguments arguments);

 private:
  // These three return false if `name` is not one of theirs.
  bool call_test_utils(std::string_view name, JavaArguments arguments, JavaValue& model);
  bool call_assertion(std::string_view name, JavaArguments arguments);
  bool call_on_truth_subject(const JavaValue& actual, std::string_view name,
                             JavaArguments arguments);

  JavaValue call_on_model(const GameObject& model, std::string_view name, JavaArguments arguments);
  JavaValue truth_subject(const JavaValue& actual);
  void tilt(const JavaValue& game, const JavaValue& side);

  JunitGames& games_;
  std::vector<JavaValue> truth_subjects_;
};

// What the calls to an exported class's CheckedGame mean. Both throw BadInput.

// `rows` are the strings that its constructor takes.
GameObject start_checked_game(JunitGames& games, JavaArguments rows);

// Each chain of calls is one step, as long as its calls come in the order of a step's parts.
GameObject call_checked_game(JunitGames& games, GameObject object, std::string_view name,
                             JavaArguments arguments);

// Runs the straight-line statements of a test method's body. Throws BadInput at the first
// that it cannot.
std::vector<Scenario> translate_method(TokenCursor& body);

}  // namespace tiltcheck
