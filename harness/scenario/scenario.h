#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/game.h"
#include "harness/base/error.h"

namespace tiltcheck {

// What is said of a game at one moment, by a case or by an implementation. Any part may be unsaid.
struct State {
  std::optional<Board> board;
  std::optional<Score> score;
  std::optional<bool> changed;
  std::optional<Score> max_score;
  std::optional<bool> game_over;
  std::optional<bool> empty_space_exists;
  std::optional<bool> max_tile_exists;
  std::optional<bool> at_least_one_move_exists;

  bool operator==(const State&) const = default;
};

// Calls `visit(name, pointer to member)` for each part of a State but the board. The names are
// those of scenario files and of the protocol.
template <typename Visit>
constexpr void for_each_fact(const Visit& visit) {
  visit(std::string_view("score"), &State::score);
  visit(std::string_view("changed"), &State::changed);
  visit(std::string_view("max_score"), &State::max_score);
  visit(std::string_view("game_over"), &State::game_over);
  visit(std::string_view("empty_space_exists"), &State::empty_space_exists);
  visit(std::string_view("max_tile_exists"), &State::max_tile_exists);
  visit(std::string_view("at_least_one_move_exists"), &State::at_least_one_move_exists);
}

// Sets the fact called `name` to what `read_number()` or `read_boolean()` gives, whichever suits
// it. Returns whether there is such a fact.
template <typename ReadNumber, typename ReadBoolean>
bool read_fact(State& state, std::string_view name, const ReadNumber& read_number,
               const ReadBoolean& read_boolean) {
  bool found = false;
  for_each_fact([&](std::string_view fact_name, auto fact) {
    if (fact_name != name) return;
    found = true;
    if constexpr (std::is_same_v<decltype(fact), decltype(&State::score)>) {
      state.*fact = read_number();
    } else {
      state.*fact = read_boolean();
    }
  });
  return found;
}

// All that the rules say of `game`.
State state_of(const Game& game, std::optional<bool> changed = {});

// Whether a part that both give differs.
bool contradicts(const State& a, const State& b);

// The parts of `state` that `mask` gives too.
State restricted(State state, const State& mask);
// `state`, with the parts that it lacks taken from `fallback`.
State completed(State state, const State& fallback);

// Where a game starts.
struct Start {
  Board board;
  Score score = 0;
  Score max_score = 0;
  Goal goal = kStandardGoal;

  static Start of(const Game& game) {
    return {game.board(), game.score(), game.max_score(), game.goal()};
  }
  Game game() const { return Game(board, score, max_score, goal); }

  bool operator==(const Start&) const = default;
};

// A step's expectations. Most steps of a long game have none, and then take no room for them.
class Expectation {
 public:
  Expectation() = default;
  explicit Expectation(State state);

  explicit operator bool() const { return state_ != nullptr; }
  const State& operator*() const;
  const State* operator->() const { return &**this; }
  bool operator==(const Expectation& other) const { return **this == *other; }

 private:
  std::shared_ptr<const State> state_;
};

// In order, and each optional: start a new game, tilt, compare, add a tile.
struct Step {
  bool new_game = false;
  std::optional<Side> side;
  Expectation expected;
  std::optional<Spawn> spawn;
  Position position;  // Not compared.

  bool tilts() const { return side.has_value(); }
  bool tilts_other_than_north() const { return side && side != Side::kNorth; }

  bool operator==(const Step& other) const {
    return new_game == other.new_game && side == other.side && expected == other.expected &&
           spawn == other.spawn;
  }
};

// One case, or one recorded game.
struct Scenario {
  static constexpr std::size_t kMaxSteps = 5'000'000;

  std::string name;
  std::string description;
  std::vector<std::string> tags;
  Start start;
  bool all_orientations = false;
  std::vector<Step> steps;
  std::string file;  // This and what follows are not compared.
  int line = 0;
  bool starts_from_a_footer = false;  // A starting score above 0 came with a pasted `before`.

  // The name, or else "FILE:LINE".
  std::string title() const { return name.empty() ? place(file, {line}) : name; }
  // "FILE:LINE: NAME", less what it lacks.
  std::string label() const;
  bool expects_something() const;

  bool operator==(const Scenario& other) const {
    return name == other.name && description == other.description && tags == other.tags &&
           start == other.start && all_orientations == other.all_orientations &&
           steps == other.steps;
  }
};

// Does the step's new game and tilt. Returns whether the tilt, if any, changed the board.
std::optional<bool> begin_step(Game& game, const Step& step);
// Does all of the step, and returns the same. Both throw what Game throws.
std::optional<bool> play_step(Game& game, const Step& step);

// A step that the rules cannot play: its tile has no room, or it passes a limit.
struct UnplayableStep {
  std::size_t index;
  bool bad_spawn;
  std::string reason;
};
std::optional<UnplayableStep> find_unplayable_step(const Scenario& scenario);

// Makes each tilt expect the board, score and `changed` that the rules give.
void expect_every_tilt(Scenario& scenario);
// Makes the scenario end by expecting the board, scores and `game_over` that the rules give.
void expect_the_result(Scenario& scenario);

// Orientation 0 is a scenario as written, 1 to 3 its quarter turns clockwise, and 4 to 7 the same
// for its mirror image.
inline constexpr int kOrientations = 8;

// "mirrored and turned 90 degrees clockwise", say.
std::string orientation_name(int orientation);

// A side as it is in that orientation.
Side oriented(Side side, int orientation);
// The scenario with its boards, sides and spawns in that orientation, and no other.
Scenario oriented(Scenario scenario, int orientation);

}  // namespace tiltcheck
