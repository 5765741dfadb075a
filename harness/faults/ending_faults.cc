// Faults in the three predicates and in the end of the game.
#include <stdexcept>

#include "harness/faults/fault.h"

namespace tiltcheck {
namespace {

using PairFilter = bool (*)(const Board&, Square a, Square b);

// A search for a move that looks only at the pairs that `sees` allows; `b` is right of or above
// `a`.
Variation::Predicate looking_at(PairFilter sees) {
  return [sees](const Memory& memory) {
    const Board& board = memory.board;
    for (std::size_t i = 0; i < board.tiles().size(); ++i) {
      const Square a = board.square_at(i);
      for (const Square b : {Square{a.col + 1, a.row}, Square{a.col, a.row + 1}}) {
        if (board.contains(b) && board[a] == board[b] && sees(board, a, b)) return true;
      }
    }
    return empty_space_exists(board);
  };
}

// A search that also takes equal tiles for a pair when one is `dcol` and `drow` from the other.
bool has_far_pair(const Board& board, int dcol, int drow) {
  for (std::size_t i = 0; i < board.tiles().size(); ++i) {
    const Square a = board.square_at(i);
    const Square b = {a.col + dcol, a.row + drow};
    if (a != b && board.contains(b) && board[a] == board[b]) return true;
  }
  return false;
}

bool is_inner(const Board& board, Square square) {
  return square.col > 0 && square.row > 0 && square.col < board.width() - 1 &&
         square.row < board.height() - 1;
}

// Whether `tile` is on the board outside its last row and column.
bool holds_short_of_the_end(const Board& board, Goal tile) {
  for (int row = 0; row < board.height() - 1; ++row) {
    for (int col = 0; col < board.width() - 1; ++col) {
      if (board[{col, row}] == tile) return true;
    }
  }
  return false;
}

// Whether `tile` is in the 4x4 corner, searching it whatever the board's size.
bool holds_in_4x4(const Board& board, Goal tile) {
  for (int i = 0; i < 16; ++i) {
    if (!board.contains({i / 4, i % 4})) throw std::out_of_range("index");
    if (board[{i / 4, i % 4}] == tile) return true;
  }
  return false;
}

bool won(const Memory& memory) { return max_tile_exists(memory.board, memory.goal); }
bool can_move(const Memory& memory) { return at_least_one_move_exists(memory.board); }

}  // namespace

std::vector<Fault> ending_faults() {
  return {
      // The course's tests have pairs on the top and right edges, but none on these two.
      {"edge-pair-missed",
       "a pair along an edge is not seen as a move",
       "Two equal neighbours are a move anywhere, the outer rows and columns included.",
       {.move_exists =
            looking_at([](const Board&, Square, Square b) { return b.col > 0 && b.row > 0; })},
       Proof::kOneAnswer},
      {"any-edge-pair-missed",
       "a pair along an edge is not seen as a move",
       "Two equal neighbours are a move anywhere, the outer rows and columns included.",
       {.move_exists = looking_at([](const Board& board, Square a, Square b) {
          return is_inner(board, a) || is_inner(board, b);
        })},
       Proof::kOneAnswer},
      {"full-board-is-over",
       "a full board counts as having no move",
       "A full board still has a move if two neighbours are equal.",
       {.move_exists = looking_at([](const Board&, Square, Square) { return false; })}},
      {"vertical-pair-missed",
       "a pair in a column is not seen as a move",
       "Equal tiles above one another are a move too.",
       {.move_exists =
            looking_at([](const Board&, Square a, Square b) { return a.row == b.row; })}},
      {"horizontal-pair-missed",
       "a pair in a row is not seen as a move",
       "Equal tiles side by side are a move too.",
       {.move_exists =
            looking_at([](const Board&, Square a, Square b) { return a.col == b.col; })}},
      {"large-pair-missed",
       "a pair of 128 or more is not seen as a move",
       "Tiles pair when their values are equal, which is not the same as being one object.",
       {.move_exists =
            looking_at([](const Board& board, Square a, Square) { return board[a] < Tile(128); })}},
      {"diagonal-pair-counts",
       "equal tiles on a diagonal are taken for a move",
       "Only tiles that share an edge are neighbours.",
       {.move_exists =
            [](const Memory& m) {
              return can_move(m) || has_far_pair(m.board, 1, 1) || has_far_pair(m.board, 1, -1);
            }}},
      {"pair-wraps-around",
       "equal tiles on opposite edges are taken for a move",
       "The board does not wrap around.",
       {.move_exists =
            [](const Memory& m) {
              return can_move(m) || has_far_pair(m.board, m.board.width() - 1, 0) ||
                     has_far_pair(m.board, 0, m.board.height() - 1);
            }}},
      {"empty-edge-missed",
       "an empty square in the last row or column is not seen",
       "Every square of the board counts, up to the last row and column.",
       {.empty_space_exists =
            [](const Memory& m) { return holds_short_of_the_end(m.board, Tile()); }}},
      {"empty-never-seen",
       "no empty square is ever seen",
       "A square that holds no tile is an empty space.",
       {.empty_space_exists = [](const Memory&) { return false; }}},
      {"goal-on-edge-missed",
       "a goal tile in the last row or column is not seen",
       "Every square of the board counts, up to the last row and column.",
       {.max_tile_exists =
            [](const Memory& m) { return holds_short_of_the_end(m.board, m.goal); }}},
      {"goal-never-seen",
       "the goal tile is never seen",
       "A tile that equals the goal wins the game.",
       {.max_tile_exists = [](const Memory&) { return false; }}},
      {"size-4-in-predicates",
       "the board is taken to be 4x4 when it is searched",
       "Boards come in other sizes, and every loop and limit follows the size.",
       {.empty_space_exists = [](const Memory& m) { return holds_in_4x4(m.board, Tile()); },
        .max_tile_exists = [](const Memory& m) { return holds_in_4x4(m.board, m.goal); }},
       Proof::kPattern,
       true},
      {"larger-tile-wins",
       "a tile above the goal is taken for the goal",
       "Only a tile that equals the goal counts.",
       {.max_tile_exists = [](const Memory& m) { return m.goal && m.board.highest() >= *m.goal; }}},
      {"half-goal-wins",
       "a tile of half the goal is taken for the goal",
       "Only a tile that equals the goal counts.",
       {.max_tile_exists =
            [](const Memory& m) {
              return won(m) || (m.goal && 2 * m.board.highest().value() == m.goal->value());
            }}},
      {"win-survives-new-game",
       "the win survives a new game",
       "Whether the goal tile exists depends on the board as it is now.",
       {.max_tile_exists = [](const Memory& m) { return m.was_won || won(m); }}},
      {"end-survives-new-game",
       "the game stays over after a new game",
       "Whether the game is over depends on the board as it is now.",
       {.game_over = [](const Memory& m) { return m.was_over || won(m) || !can_move(m); }}},
      {"last-move-win-missed",
       "a win on the last possible move is missed",
       "The goal tile counts even on a board with no move left.",
       {.max_tile_exists = [](const Memory& m) { return won(m) && can_move(m); }}},
      {"win-does-not-end-game",
       "the game goes on after the goal is reached",
       "The game is over when the goal tile exists, even if moves are left.",
       {.game_over = [](const Memory& m) { return !can_move(m); }}},
  };
}

}  // namespace tiltcheck
