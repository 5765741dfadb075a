// Faults in the three predicates and in the end of the game.
#include <algorithm>

#include "harness/diagnose/faults/fault.h"

namespace tiltcheck {
namespace {

using PairFilter = bool (*)(const Board&, Square a, Square b);

// A search for a move that looks only at the pairs that `sees` allows, as has_a_pair() names them.
Variation::Predicate looking_at(PairFilter sees) {
  return [sees](const Memory& memory) {
    const Board& board = memory.board;
    return empty_space_exists(board) ||
           has_a_pair(board, [&](Square a, Square b) { return sees(board, a, b); });
  };
}

// Whether two equal tiles are `dcol` columns and `drow` rows apart.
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
    if (!board.contains({i / 4, i % 4})) throw_out_of_bounds();
    if (board[{i / 4, i % 4}] == tile) return true;
  }
  return false;
}

// Whether `tile` is on the board away from all four edges.
bool holds_inside(const Board& board, Goal tile) {
  for (std::size_t i = 0; i < board.tiles().size(); ++i) {
    if (is_inner(board, board.square_at(i)) && board.tiles()[i] == tile) return true;
  }
  return false;
}

// A search for a move that exchanges the column and the row of a tile's neighbour. It does so for
// the neighbour in the same row, for the one in the same column, or for both.
Variation::Predicate with_coordinates_exchanged(bool in_rows, bool in_columns) {
  return [=](const Memory& memory) {
    const Board& board = memory.board;
    if (empty_space_exists(board) || board.width() != board.height())
      return at_least_one_move_exists(board);
    const auto equals = [&](Square a, Square b, bool exchanged) {
      return board.contains(b) && board[a] == board[exchanged ? Square{b.row, b.col} : b];
    };
    for (std::size_t i = 0; i < board.tiles().size(); ++i) {
      const Square a = board.square_at(i);
      if (equals(a, {a.col + 1, a.row}, in_rows) || equals(a, {a.col, a.row + 1}, in_columns))
        return true;
    }
    return false;
  };
}

bool throw_at_an_empty_square(const Memory& memory) {
  if (empty_space_exists(memory.board)) throw_null_tile();
  return max_tile_exists(memory.board, memory.goal);
}

bool won(const Memory& memory) { return max_tile_exists(memory.board, memory.goal); }
bool can_move(const Memory& memory) { return at_least_one_move_exists(memory.board); }

}  // namespace

std::vector<Fault> ending_faults() {
  return {
      // The course's tests have pairs on the top and right edges, but none on these two.
      {"edge-pair-missed",
       {.move_exists =
            looking_at([](const Board&, Square, Square b) { return b.col > 0 && b.row > 0; })},
       Claim::kSometimes},
      {"any-edge-pair-missed",
       {.move_exists = looking_at([](const Board& board, Square a, Square b) {
          return is_inner(board, a) || is_inner(board, b);
        })},
       Claim::kSometimes},
      {"pair-at-edge-missed",
       {.move_exists = looking_at([](const Board& board, Square a, Square b) {
          return is_inner(board, a) && is_inner(board, b);
        })},
       Claim::kSometimes},
      {"move-never-seen", {.move_exists = [](const Memory&) { return false; }}},
      {"empty-board-has-no-move",
       {.move_exists = [](const Memory& m) { return can_move(m) && m.board.tile_count() > 0; }}},
      {"move-always-seen", {.move_exists = [](const Memory&) { return true; }}},
      {"goal-counts-as-move",
       {.move_exists = [](const Memory& m) { return can_move(m) || won(m); }}},
      {"goal-counts-as-no-move",
       {.move_exists = [](const Memory& m) { return can_move(m) && !won(m); }}},
      {"pair-test-transposed",
       {.move_exists = with_coordinates_exchanged(true, true)},
       Claim::kAlways,
       {{.move_exists = with_coordinates_exchanged(true, false)},
        {.move_exists = with_coordinates_exchanged(false, true)}}},
      {"full-board-is-over",
       {.move_exists = looking_at([](const Board&, Square, Square) { return false; })}},
      {"vertical-pair-missed", {.move_exists = looking_at([](const Board&, Square a, Square b) {
                                  return a.row == b.row;
                                })}},
      {"horizontal-pair-missed", {.move_exists = looking_at([](const Board&, Square a, Square b) {
                                    return a.col == b.col;
                                  })}},
      {"large-pair-missed", {.move_exists = looking_at([](const Board& board, Square a, Square) {
                               return board[a] < Tile(128);
                             })}},
      {"diagonal-pair-counts",
       {.move_exists =
            [](const Memory& m) {
              return can_move(m) || has_far_pair(m.board, 1, 1) || has_far_pair(m.board, 1, -1);
            }}},
      {"pair-wraps-around",
       {.move_exists =
            [](const Memory& m) {
              return can_move(m) || has_far_pair(m.board, m.board.width() - 1, 0) ||
                     has_far_pair(m.board, 0, m.board.height() - 1);
            }}},
      {"empty-edge-missed",
       {.empty_space_exists =
            [](const Memory& m) { return holds_short_of_the_end(m.board, Tile()); }},
       Claim::kSometimes,
       {{.empty_space_exists = [](const Memory& m) { return holds_inside(m.board, Tile()); }}}},
      {"empty-never-seen", {.empty_space_exists = [](const Memory&) { return false; }}},
      {"empty-test-reversed",
       {.empty_space_exists = [](const Memory& m) { return m.board.tile_count() > 0; }}},
      // Before the faults of the goal's search, which look the same if only the end is reported.
      {"win-does-not-end-game", {.game_over = [](const Memory& m) { return !can_move(m); }}},
      {"goal-on-edge-missed",
       {.max_tile_exists = [](const Memory& m) { return holds_short_of_the_end(m.board, m.goal); }},
       Claim::kSometimes,
       {{.max_tile_exists = [](const Memory& m) { return holds_inside(m.board, m.goal); }}}},
      {"goal-never-seen", {.max_tile_exists = [](const Memory&) { return false; }}},
      {"empty-square-not-checked",
       {.max_tile_exists = throw_at_an_empty_square},
       Claim::kSometimes,
       {{.amend = [](const Memory& m, Tilted&) { throw_at_an_empty_square(m); }}}},
      {"size-4-in-predicates",
       {.empty_space_exists = [](const Memory& m) { return holds_in_4x4(m.board, Tile()); },
        .max_tile_exists = [](const Memory& m) { return holds_in_4x4(m.board, m.goal); }},
       Claim::kAlways,
       {},
       Topic::kSize},
      {"larger-tile-wins",
       {.max_tile_exists = [](const Memory& m) { return m.goal && m.board.highest() >= *m.goal; }}},
      {"half-goal-wins",
       {.max_tile_exists =
            [](const Memory& m) {
              return won(m) || (m.goal && 2 * m.board.highest().value() == m.goal->value());
            }}},
      {"quarter-goal-wins",
       {.max_tile_exists =
            [](const Memory& m) {
              const auto is_a_quarter = [&](Tile tile) {
                return m.goal && 4 * tile.value() == m.goal->value();
              };
              return won(m) || std::ranges::any_of(m.board.tiles(), is_a_quarter);
            }}},
      {"score-wins",
       {.max_tile_exists = [](const Memory& m) { return m.goal && m.score >= m.goal->value(); }}},
      {"end-judged-before-new-tile",
       {.game_over =
            [](const Memory& m) {
              return m.just_spawned ? m.over_before : won(m) || !can_move(m);
            }}},
      {"win-survives-new-game",
       {.max_tile_exists = [](const Memory& m) { return m.was_won || won(m); }}},
      {"end-survives-new-game",
       {.game_over = [](const Memory& m) { return m.was_over || won(m) || !can_move(m); }}},
      {"last-move-win-missed",
       {.max_tile_exists = [](const Memory& m) { return won(m) && can_move(m); }}},
  };
}

}  // namespace tiltcheck
