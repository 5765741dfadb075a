#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/board_text.h"
#include "harness/play/play.h"

namespace tiltcheck {
namespace {

// Numbers among the terminal's 256 colours. The backgrounds are by exponent, from an empty square.
constexpr int kGreyText = 244;
constexpr int kBlackText = 16;
constexpr std::array kBackgrounds = {237, 255, 223, 215, 209, 203, 168, 186,
                                     185, 221, 220, 214, 79,  75,  141, 213};
// Up to this size, a tile is three lines high and the board still fits on a small terminal.
constexpr int kLargestTallBoard = 5;

std::string tile_line(Tile tile, std::string_view text, std::size_t width) {
  const int background =
      kBackgrounds[std::min<std::size_t>(tile.exponent(), kBackgrounds.size() - 1)];
  return fmt::format(" \x1b[1;38;5;{};48;5;{}m{:^{}}\x1b[0m", tile.empty() ? kGreyText : kBlackText,
                     background, text, width);
}

}  // namespace

std::string game_screen(const Game& game, bool color) {
  if (!color) return to_string(game);
  const Board& board = game.board();
  const bool tall = std::max(board.width(), board.height()) <= kLargestTallBoard;
  const std::size_t width =
      std::max<std::size_t>(tall ? 8 : 4, std::to_string(board.highest().value()).size());
  std::string text =
      fmt::format("\n score \x1b[1m{}\x1b[0m   max {}\n\n", game.score(), game.max_score());
  for (int row = board.height() - 1; row >= 0; --row) {
    std::string padding;
    std::string values;
    for (int col = 0; col < board.width(); ++col) {
      const Tile tile = board[{col, row}];
      padding += tile_line(tile, "", width);
      values += tile_line(tile, tile.empty() ? "." : std::to_string(tile.value()), width);
    }
    text += tall ? fmt::format("{0}\n{1}\n{0}\n", padding, values) : values + "\n";
    // The largest tall board has no room for gaps between its rows.
    if (tall && row > 0 && board.height() < kLargestTallBoard) text += "\n";
  }
  if (!game.over()) return text + "\n";
  return text + (max_tile_exists(board, game.goal()) ? " You win!\n" : " Game over.\n");
}

}  // namespace tiltcheck
