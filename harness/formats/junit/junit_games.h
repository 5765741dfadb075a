// The games that one JUnit test sets up, as they grow into scenarios.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "harness/scenario/scenario.h"
#include "harness/subject/engine_subject.h"

namespace tiltcheck {

// What an expression in a JUnit test can stand for.

// A String. Only a literal's text is known; any other can be no more than a message.
struct JavaText {
  std::string_view literal;  // With its quotes, or empty.
};

// An object that holds a game, and changes as the game does.
struct GameObject {
  enum class Type : std::uint8_t {
    kArray,  // An int[][].
    kBoard,
    kModel,
    kExportHelper,  // The CheckedGame of an exported class.
  };

  std::size_t game;
  Type type;
  // It is what one of a CheckedGame's methods returned, so the next call goes on with that step.
  bool is_in_a_step = false;
};

// A game as it was at one step: the text of its Model or its array, or a copy of its tiles.
struct Snapshot {
  std::size_t game;
  std::size_t step;
  bool is_of_the_start;  // Nothing had been played yet, so the test itself states all of it.
  bool has_scores;
};

// What a game answered at some step, which an assertion can turn into an expectation.
template <typename Type>
struct Answer {
  std::size_t game;
  std::size_t step;
  std::optional<Type> State::* fact;
};

// The parts of Truth's `assertWithMessage(...).that(value)`.
struct TruthMessage {};
struct TruthSubject {
  std::size_t index;  // Among the values that the test has given to `that`.
};

using JavaValue =
    std::variant<std::monostate, std::int64_t, bool, Side, Spawn, JavaText, GameObject, Snapshot,
                 Answer<bool>, Answer<Score>, TruthMessage, TruthSubject>;
using JavaArguments = std::span<const JavaValue>;

// Throws BadInput, which names `what`, if the value is of another type.
template <typename Type>
const Type& value_as(const JavaValue& value, std::string_view what) {
  const Type* typed = std::get_if<Type>(&value);
  if (typed == nullptr) throw BadInput(std::string(what) + " is not known at this point");
  return *typed;
}

// These throw BadInput for a value that is not what they need.
// A number that is not negative.
Score count_in(const JavaValue& value);
// The tile of three arguments: its value, its column and its row.
Spawn spawn_in(JavaArguments arguments);
Board board_of_rows(const Rows& rows);

// Every array, Board and Model is a game here, since only its use shows whether it is played or
// merely states an expected result. Each call throws BadInput for what no scenario can state.
class JunitGames {
 public:
  // What the test gave a constructor.
  struct Origin {
    GameObject::Type type;
    Start start;
    bool states_max_score = false;
    // In `new Model(rows, played.score())`, which is how a test leaves the score open.
    std::optional<Answer<Score>> borrowed_score;
  };

  GameObject add(const Origin& origin);
  // The tiles of an array that has not been played.
  Board stated_board(const JavaValue& array) const;
  Scenario& scenario(std::size_t game) { return games_[game].scenario; }

  // Adds a step to the game, and returns it.
  Step& play(std::size_t game);
  void add_tile(std::size_t game, const Spawn& spawn);

  // The step at which the game's present state is compared.
  std::size_t present_step(std::size_t game);
  Snapshot snapshot(const GameObject& object);
  template <typename Type>
  Answer<Type> ask(std::size_t game, std::optional<Type> State::* fact) {
    return {game, present_step(game), fact};
  }

  void expect(std::size_t game, std::size_t step, const State& state);
  // One value must be what a game gave, and the other must be stated. They may come in any order.
  void expect_equal(const JavaValue& expected, const JavaValue& actual);

  // One for each game of which something is expected.
  std::vector<Scenario> finish();

 private:
  struct TestGame {
    Origin origin;
    Scenario scenario;
    bool is_played = false;
    bool states_a_result = false;
  };

  bool expect_answer(const JavaValue& stated, const JavaValue& answer);
  std::optional<Snapshot> as_snapshot(const JavaValue& value);
  void expect_position(const Snapshot& stated, const Snapshot& actual);

  std::vector<TestGame> games_;
};

}  // namespace tiltcheck
