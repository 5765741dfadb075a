// Scenarios for a hunt, and for naming what it finds. They state no expectations: the rules judge
// every reply.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/random.h"
#include "harness/subject/scope.h"

namespace tiltcheck {

// An endless, repeatable mix of single lines, random boards, full boards, boards near the goal and
// whole games, all within a scope.
class ScenarioStream {
 public:
  ScenarioStream(std::int64_t seed, Scope scope);

  Scenario next();

  // A fixed set of short scenarios in which each known fault shows many times, and differs from
  // each of the others. The same scope always gives the same set.
  static std::vector<Scenario> probes(const Scope& scope);

 private:
  struct Source {
    Scenario (ScenarioStream::*make)();
    std::size_t share;  // Of the checks, in hundredths.
    std::size_t checks = 0;
  };

  Scenario single_line();
  Scenario random_board();
  Scenario full_board();
  Scenario checkered_board();
  Scenario near_the_goal();
  Scenario whole_games();
  Scenario long_game();
  Scenario one_long_game();
  static Scenario line_of(int size, Side side, int position, std::size_t pattern, int lowest);
  std::vector<Scenario> lines_with_two_merges();

  int below(int bound) { return random_.next_int(bound); }
  bool one_in(int count) { return below(count) == 0; }
  Side any_side() { return kSides[below(4)]; }
  Square any_square(const Board& board) { return {below(board.width()), below(board.height())}; }
  int any_size();
  Score any_score();
  // An empty board, with any scores.
  Start any_start();
  // The exponent of the highest tile that a board may hold and still be tilted.
  int top_exponent() const;
  void play_on(Scenario& scenario, Game& game, int most_moves);

  JavaRandom random_;
  Scope scope_;
  std::vector<int> sizes_;
  std::vector<Source> sources_;
  std::size_t lines_made_ = 0;
};

// The scenario turned so that its first tilt goes north, and ended before any that does not.
Scenario turned_north(const Scenario& scenario);

// The requests that a scenario makes; each reply is one check.
std::size_t checks_in(const Scenario& scenario);

}  // namespace tiltcheck
