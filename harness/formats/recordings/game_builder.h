#pragma once

#include <optional>
#include <string>

#include "engine/tilt.h"
#include "harness/scenario/entry.h"

namespace tiltcheck {

// Builds one game's scenario, playing it on the way. Throws BadFile for what the rules forbid.
class GameBuilder {
 public:
  GameBuilder(const std::string& file, int line, std::string name, Start start);

  const Game& game() const { return game_; }

  // Until the first move, tiles are part of the starting board.
  void add_tile(const Spawn& spawn, Position position);
  // Returns whether the board changed.
  bool tilt(Side side, Position position);
  // For formats that record only the tilts that change the board.
  void move(Side side, Position position);
  void expect(State state, Position position);

  [[noreturn]] void fail(Diagnostic::Kind kind, Position position, std::string message) const;

  Entry finish(std::optional<Diagnostic> flaw = {});

 private:
  Step& add_step(Position position);

  Scenario scenario_;
  Game game_;
};

}  // namespace tiltcheck
