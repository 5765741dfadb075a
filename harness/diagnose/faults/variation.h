// The rules in replaceable parts, so that a wrong engine is the right one with a part changed.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
#include <vector>

#include "harness/base/lists.h"
#include "harness/subject/engine.h"

namespace tiltcheck {

// Tile values from the side tilted toward; 0 is empty.
using Line = std::vector<Score>;

inline Score sum_of(const Line& line) {
  return std::accumulate(line.begin(), line.end(), Score{0});
}

// All that a wrong engine remembers.
struct Memory {
  Board board;
  Score score = 0;
  Score max_score = 0;
  Goal goal;
  bool was_won = false;  // At any time since the load.
  bool was_over = false;
  bool over_before = false;         // What it last answered.
  bool just_spawned = false;        // The last request added a tile.
  std::vector<Square> last_merges;  // Of the tilt before.
};

// A tile that has come up against another in a line.
struct Meeting {
  Score ahead = 0;
  Score behind = 0;
  bool ahead_merged = false;          // In this tilt.
  bool either_merged_before = false;  // In the tilt before.
  bool adjacent = false;              // They were neighbours before the tilt.
  bool ahead_follows_merge = false;   // The tile ahead stands right behind a merged one.
  int merges_in_line = 0;             // So far.
  Score last_made = 0;                // The value of the line's latest merged tile.
  Score score_before = 0;

  bool should_merge() const { return ahead == behind && !ahead_merged; }
};

// A line after a tilt.
struct Slid {
  Line line;
  std::vector<std::size_t> merges;  // The places of the tiles that merges made.
  Line made;                        // Their values.
};

// A whole tilt, once the tiles have moved.
struct Tilted {
  Side side;
  std::vector<Line> before;
  std::vector<Slid> after;

  bool line_changed(std::size_t index) const { return before[index] != after[index].line; }
  bool changed() const;
  Line made() const;
};

// When a wrong tilt adds a tile of its own.
enum class OwnTile : std::uint8_t { kNever, kAfterAMove, kAfterNoMove };

// Each part left empty is as the rules have it.
struct Variation {
  using Predicate = std::function<bool(const Memory&)>;

  std::function<bool(const Meeting&)> merges;
  std::function<Slid(const Line&)> slide;  // Instead of sliding by `merges`.
  std::function<Side(const Memory&, Side)> direction;
  std::function<void(const Memory&, Tilted&)> amend;  // Before the lines go back on the board.
  std::function<Score(const Memory&, const Tilted&)> score;
  std::function<bool(const Tilted&)> changed;
  std::function<void(Memory&, const Tilted&)> after_tilt;
  std::function<void(Memory&)> new_game;
  Predicate empty_space_exists;
  Predicate max_tile_exists;
  Predicate move_exists;
  Predicate game_over;
  std::function<Score(const Memory&, bool over)> max_score;
  std::function<void(Memory&)> when_over;  // After every request that leaves the game over.
  std::function<Score(const Memory&)> shown_score;
  OwnTile own_tile = OwnTile::kNever;
};

// What wrong engines throw.
[[noreturn]] void throw_out_of_bounds();
[[noreturn]] void throw_null_tile();
[[noreturn]] void throw_unequal_merge();

// The board's lines, for a tilt toward that side.
std::vector<Line> lines_toward(const Board& board, Side side);

// A line tilted by the rules.
Slid slide_rightly(const Line& line);

// `variation` must outlive the engine.
std::unique_ptr<Engine> make_wrong_engine(const Variation& variation);

}  // namespace tiltcheck
