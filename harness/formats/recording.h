#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "harness/base/input.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {

// Why a game could not be read to its end. Readers throw it among themselves.
struct Flaw : InputError {
  // kFailed for something that cannot be right; kBadInput for a file cut off or unreadable.
  Flaw(Exit severity, Diagnostic where) : InputError(std::move(where)), exit(severity) {}

  Exit exit;
};

// One game of a file, as far as it goes.
struct Recording {
  std::optional<Scenario> scenario;  // Unset if the flaw came before any game.
  std::optional<Flaw> flaw;
  std::vector<std::string> notes;
};

using RecordingSink = std::function<void(Recording)>;

struct ReadOptions {
  std::optional<std::int64_t> seed;  // Of a key log's tiles.
};

// Builds one game's scenario, playing it on the way. Throws Flaw for what the rules forbid.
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

  [[noreturn]] void fail(Exit severity, Position position, std::string message) const;

  Recording finish(std::optional<Flaw> flaw = {});

 private:
  Step& add_step(Position position);

  Scenario scenario_;
  Game game_;
};

}  // namespace tiltcheck
