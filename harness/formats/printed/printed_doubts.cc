#include <algorithm>

#include "harness/base/error.h"
#include "harness/formats/printed/printed_log.h"

namespace tiltcheck {
namespace {

using Doubt = std::optional<Message>;

// How far to look for the board that an undo returns to, or for the end of an animation.
constexpr std::size_t kBoardsToSearch = 64;
// After this many right moves, the layout of the log is certain.
constexpr std::size_t kMovesThatProveTheLayout = 3;
// One wrong tile, or one tile in the wrong place, makes this many squares differ.
constexpr int kSquaresOfOneSlip = 2;
// Each move adds 2 or 4 to the sum of the tiles. After more than eight moves, a board is too unlike
// the first to be taken for one wrong move.
constexpr Score kLeastGainOfThreeMoves = 6;
constexpr Score kMostGainOfAFewMoves = 32;
// In a log this short, one wrong board spoils most of the pairs.
constexpr std::size_t kBoardsOfAShortLog = 5;

const Board& board_before(const Unexplained& it) { return it.boards[it.index - 1].board; }
const Board& board_after(const Unexplained& it) { return it.boards[it.index].board; }

Doubt rows_were_not_read(const Unexplained& it) {
  std::optional<Unread> unread = it.boards[it.index].unread;
  // Any other board before this one was confirmed by the move that led to it.
  if (!unread && it.index - 1 == it.game_start) unread = it.boards[it.game_start].unread;
  return unread ? Doubt(unread_text(*unread)) : std::nullopt;
}

Doubt goes_back(const Unexplained& it) {
  const std::size_t first = std::max(it.game_start, it.index - std::min(it.index, kBoardsToSearch));
  for (std::size_t i = it.index - 1; i-- > first;) {
    const LoggedBoard& earlier = it.boards[i];
    const bool is_same = earlier.board == board_after(it);
    if (!is_same && !move_between(earlier.board, board_after(it), it.moment)) continue;
    return Message{is_same ? "doubt.goes_back" : "doubt.follows_an_earlier_board",
                   {{"line", earlier.line}}};
  }
  return {};
}

Doubt is_part_of_a_move(const Unexplained& it) {
  const std::size_t end = std::min(it.boards.size(), it.index + kBoardsToSearch);
  // No tile is added in the middle of a move.
  for (std::size_t i = it.index; i + 1 < end && gain(board_before(it), it.boards[i].board) == 0;
       ++i) {
    const LoggedBoard& later = it.boards[i + 1];
    if (!move_between(board_before(it), later.board, it.moment)) continue;
    return Message{"doubt.part_of_a_move", {{"line", later.line}}};
  }
  return {};
}

Doubt may_be_a_new_game(const Unexplained& it) {
  return it.looks_new && !it.tile_is_due ? Doubt({"doubt.may_be_a_new_game"}) : std::nullopt;
}

// If the game does not go on from a board, that board was not a real position of it.
bool game_goes_on(const Unexplained& it) {
  if (it.index + 1 == it.boards.size()) return true;
  const Board& next = it.boards[it.index + 1].board;
  return move_between(board_after(it), next, it.moment) || two_moves_lead_to(board_after(it), next);
}

Doubt skips_a_board(const Unexplained& it) {
  if (it.tile_is_due) return {};  // That tile is missing, whatever else may be.
  // A new tile with no move is the commonest real fault, and two moves can look like it by chance.
  if (tile_added(board_before(it), board_after(it))) return {};
  if (!two_moves_lead_to(board_before(it), board_after(it)) || !game_goes_on(it)) return {};
  return Message{"doubt.skips_a_board"};
}

// There are too many series of three or more moves to try them, so this goes by the sum alone.
Doubt skips_several_boards(const Unexplained& it) {
  const Score added = gain(board_before(it), board_after(it));
  if (added < kLeastGainOfThreeMoves || added > kMostGainOfAFewMoves || !game_goes_on(it))
    return {};
  return Message{"doubt.skips_boards", {{"added", added}}};
}

// A short log cannot show that its program prints each board before the new tile, since find_layout
// needs several moves to choose that moment.
Doubt is_too_early_to_know(const Unexplained& it) {
  if (it.moves_so_far >= kMovesThatProveTheLayout || it.boards.size() > kBoardsOfAShortLog) {
    return {};
  }
  const std::optional<PrintedMove> move =
      move_between(board_before(it), board_after(it), PrintedMoment::kBeforeNewTile);
  if (!move || !move->unseen_tile) return {};
  return Message{"doubt.too_early"};
}

// Any table of numbers can be read as a log. So a board is called wrong only if the log as a whole
// looks like a game, and this board looks like a try at one move.
Doubt is_unlike_any_move(const Unexplained& it) {
  const Board& before = board_before(it);
  const Board& after = board_after(it);
  const int differing = nearest_result(before, after, it.moment).differing_squares;
  const bool is_proven = it.moves_so_far >= kMovesThatProveTheLayout;
  const bool most_boards_add_up = 2 * count_adding_up(it.boards) >= it.boards.size();
  const bool looks_like_a_game = (before.width() == before.height() || is_proven) &&
                                 (it.boards.size() <= kBoardsOfAShortLog || most_boards_add_up);
  // Missing boards add to the sum of the tiles, so they cannot be why one line lost a tile.
  const bool lost_a_tile_in_one_line =
      gain(before, after) < 0 && differing <= std::max(before.width(), before.height());
  const bool looks_like_a_move = differing <= kSquaresOfOneSlip || adds_up(before, after) ||
                                 (is_proven && lost_a_tile_in_one_line);
  // A list of examples also has tilts with no new tile, but its boards do not follow one another.
  const bool goes_on_from_it =
      !it.tile_is_due || differing <= kSquaresOfOneSlip || move_between(before, after, it.moment);
  if (looks_like_a_game && looks_like_a_move && goes_on_from_it) return {};
  return Message{"doubt.unlike_any_move"};
}

bool may_have_ended(const SaidEnd& end) {
  const Board& board = end.board;
  if (!at_least_one_move_exists(board) || end.next_board_is_over || end.said.wins ||
      board.highest() >= kStandardGoal)
    return true;
  if (end.lacks_a_tile) return board.tile_count() + 2 >= std::ssize(board.tiles());
  // Many a program does not print the board that ends its game.
  return (end.takes_a_key || !end.echoes_its_keys) &&
         std::ranges::any_of(kSides, [&](Side side) { return may_end_the_game(board, side); });
}

}  // namespace

EndIs judge_end(const SaidEnd& end) {
  const Said& said = end.said;
  if (may_have_ended(end)) return EndIs::kPossible;
  // If the game goes on, "no moves" was said of one key.
  if (end.goes_on)
    return said.end == Said::End::kNoMoves ? EndIs::kPossible : EndIs::kFollowedByAMove;

  const bool is_full = !empty_space_exists(end.board);
  const bool may_have_quit = said.asks && !end.takes_a_key;
  // If it echoes its keys, the one that it asked for is known to have been no move.
  const bool has_surely_lost =
      said.end == Said::End::kLost && !said.gives_up && !end.echoes_its_keys;
  if (said.end == Said::End::kNoMoves || (is_full && (has_surely_lost || !may_have_quit)))
    return EndIs::kTooEarly;
  return is_full || !may_have_quit ? EndIs::kDoubtful : EndIs::kGivingUp;
}

std::optional<Message> reason_to_doubt(const Unexplained& unexplained) {
  TILTCHECK_ASSERT(unexplained.game_start < unexplained.index);
  for (const auto doubt :
       {rows_were_not_read, is_part_of_a_move, may_be_a_new_game, goes_back, skips_a_board,
        skips_several_boards, is_too_early_to_know, is_unlike_any_move}) {
    if (Doubt reason = doubt(unexplained)) return reason;
  }
  return {};
}

Message unread_text(const Unread& unread) {
  if (unread.kind == Unread::Kind::kOddNumber)
    return {"doubt.odd_number", {{"line", unread.line}, {"number", unread.odd_number}}};
  return {unread.kind == Unread::Kind::kEmptyBoard   ? "doubt.empty_board"
          : unread.kind == Unread::Kind::kBrokenData ? "doubt.broken_data"
                                                     : "doubt.half_a_board",
          {{"line", unread.line}}};
}

}  // namespace tiltcheck
