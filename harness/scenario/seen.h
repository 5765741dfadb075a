// What is seen of a program that plays by itself, in its log or on its screen.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.h"
#include "harness/base/message.h"

namespace tiltcheck {

// What is not to be checked, in a game with rules of its own.
struct Ignored {
  bool score = false;
  bool keys = false;
  bool end = false;
  bool new_tiles = false;
  bool restarts = false;  // Any fresh board starts a new game.

  // Takes the values of `--ignore`. Throws BadInput.
  static Ignored parse(const std::vector<std::string>& names);
};

// One key, and all that the program showed of it.
struct SeenMove {
  Board before;
  std::optional<Side> side;  // Unset if nothing shows which it was, or if there was no key.
  Board after;
  std::optional<Score> score_before;  // Both are set, or neither.
  std::optional<Score> score_after;
  std::optional<bool> is_over;

  // Whether a key was pressed, and the board stayed as it was.
  bool is_of_an_idle_key() const { return side && before == after; }
};

// A move at which the program broke the rules.
struct WrongMove {
  SeenMove seen;
  // The tilt to compare it with. If unset, the board after it is wrong as it stands.
  std::optional<Side> side;
  Board nearest;                // The legal result that is most like it.
  bool lacks_new_tile = false;  // `nearest` does, since nothing shows where that tile would be.
  std::optional<Message> breakdown;  // Why there was no answer at all.
  bool hangs = false;                // Rather than crashes.
  std::string printed;
  // Of the same program, right and wrong. They may show what kind of fault it is.
  std::shared_ptr<const std::vector<SeenMove>> others;
};

// The tiles by which `after` differs from `before`, if they are all on squares that were empty.
std::optional<std::vector<Spawn>> tiles_added(const Board& before, const Board& after);
// The same, if that is one 2 or 4.
std::optional<Spawn> tile_added(const Board& before, const Board& after);

// Each square that is empty with a 2, and with a 4. Nothing for a board of more than 16x16, on
// which trying them all would take too long.
std::vector<Spawn> possible_new_tiles(const Board& board);
Board with_tile(Board board, const std::optional<Spawn>& spawn);

Score tile_sum(const Board& board);

// Whether `counts(a, b)` holds for some two equal tiles, of which `b` is just right of `a` or just
// above it. They are tried from the bottom left.
template <typename Counts>
bool has_a_pair(const Board& board, const Counts& counts) {
  for (int row = 0; row < board.height(); ++row) {
    for (int col = 0; col < board.width(); ++col) {
      const Square a = {col, row};
      for (const Square b : {Square{col + 1, row}, Square{col, row + 1}}) {
        if (board.contains(b) && board[a] == board[b] && !board[a].empty() && counts(a, b))
          return true;
      }
    }
  }
  return false;
}

// The rules leave the chances of new tiles open, so these are only told of.
class NewTileTally {
 public:
  // `board` does not have the tile yet.
  void add(const Board& board, const Spawn& spawn);
  std::vector<Message> notes() const;

 private:
  // What an even choice among the empty squares would give one square, and what it got.
  struct Share {
    double mean = 0;
    double variance = 0;
    double count = 0;
  };

  std::size_t count_ = 0;
  std::size_t fours_ = 0;
  Board shape_;  // Only boards of the first one's size have their squares counted.
  std::vector<Share> shares_;
};

}  // namespace tiltcheck
