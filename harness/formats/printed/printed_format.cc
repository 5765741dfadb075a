// The output of any program that prints its board after each move.
#include <fmt/format.h>

#include <string>
#include <utility>

#include "harness/base/error.h"
#include "harness/course/edition.h"
#include "harness/formats/printed/printed_log.h"
#include "harness/formats/recordings/game_builder.h"
#include "harness/scenario/entry.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

constexpr int kUsualStartingTiles = 2;
constexpr int kMostStartingTiles = 4;

Log read_log(Input& input, const LogLayout& layout) {
  BoardCollector collector(layout);
  for (std::string_view text = input.next_line(); !text.empty(); text = input.next_line()) {
    collector.add_text(text, input.line_number());
    if (collector.board_count() > Scenario::kMaxSteps) {
      input.fail({input.line_number()}, "the log has more than the limit of 5,000,000 boards");
    }
  }
  return collector.finish();
}

bool could_start_a_game(const Board& board) {
  return board.highest() <= Tile(4) && board.tile_count() <= kMostStartingTiles;
}

std::vector<std::string> notes_on(const Log& log, const LogLayout& layout) {
  std::vector<std::string> notes = {say("log.only_boards")};
  if (!could_start_a_game(log.boards.front().board)) {
    notes.push_back(say("log.unusual_start"));
  }
  if (layout.has_exponents) {
    notes.push_back(say("log.exponents"));
  }
  if (layout.moment == PrintedMoment::kBeforeNewTile) {
    notes.push_back(say("log.tiles_show_late"));
  } else if (layout.moment == PrintedMoment::kNoNewTiles) {
    notes.push_back(say("log.no_new_tiles"));
  }
  return notes;
}

// Turns the boards into games, up to the first board that nothing explains.
class GameFinder {
 public:
  GameFinder(std::string file, const Log& log, const LogLayout& layout, const EntrySink& sink)
      : file_(std::move(file)),
        log_(log),
        moment_(layout.moment),
        sink_(sink),
        notes_(notes_on(log, layout)),
        builder_(new_builder()) {}

  void run() {
    for (index_ = 1; index_ < log_.boards.size(); ++index_) {
      if (take_new_tile() || take_move() || take_new_game()) continue;
      stop_at_unexplained_board();
      return;
    }
    if (!log_.unread_at_end) return finish_game();
    const Unread& unread = *log_.unread_at_end;
    // A program that is stopped often leaves half a board, but never a wrong number.
    if (unread.odd_number)
      return finish_game(Diagnostic{file_, {unread.line}, say(unread_text(unread))});
    notes_.push_back(say("log.rows_left_out", {{"cause", unread_text(unread)}}));
    finish_game();
  }

 private:
  const LoggedBoard& previous() const { return log_.boards[index_ - 1]; }
  const LoggedBoard& current() const { return log_.boards[index_]; }
  Position here() const { return {current().line}; }

  GameBuilder new_builder() {
    // Many programs play on after 2048, and no board says whether this one does.
    return {file_, current().line, fmt::format("game {}", ++games_),
            Start{.board = current().board, .goal = std::nullopt}};
  }

  bool take_new_tile() {
    // A program may print the board after each of its starting tiles.
    const bool is_dealing = moves_in_game_ == 0 && could_start_a_game(current().board) &&
                            current().board.tile_count() <= kUsualStartingTiles;
    if (!tile_is_due_ && !is_dealing) return false;
    const std::optional<Spawn> tile = tile_added(previous().board, current().board);
    if (!tile) return false;
    builder_.add_tile(*tile, here());
    tile_is_due_ = false;
    return true;
  }

  bool take_move() {
    if (tile_is_due_) return false;
    const std::optional<PrintedMove> move =
        move_between(previous().board, current().board, moment_);
    if (!move) return false;
    if (move->unseen_tile) builder_.add_tile(*move->unseen_tile, here());
    builder_.move(move->side, here());
    if (move->new_tile) builder_.add_tile(*move->new_tile, here());
    tile_is_due_ = moment_ == PrintedMoment::kAfterNewTile && !move->new_tile;
    ++moves_in_game_;
    ++moves_in_log_;
    return true;
  }

  // Whether the board has as many small tiles as this program's games start with.
  bool looks_like_a_new_game() const {
    const int tiles = current().board.tile_count();
    const int at_first = log_.boards.front().board.tile_count();
    // One tile is enough, unless the log has shown that this program deals two at once.
    return could_start_a_game(current().board) && !current().unread &&
           (tiles == at_first || tiles == kUsualStartingTiles ||
            (tiles == 1 && at_first != kUsualStartingTiles));
  }

  bool take_new_game() {
    if (!looks_like_a_new_game()) return false;
    // Early in a game, one wrong tile can leave a board that looks new.
    if (nearest_result(previous().board, current().board, moment_).differing_squares <= 1) {
      return false;
    }
    const bool has_ended = builder_.game().over() || previous().board.highest() >= kStandardGoal;
    if (!has_ended) {
      notes_.push_back(say("log.taken_as_a_new_game", {{"line", current().line}}));
    }
    finish_game();
    builder_ = new_builder();
    game_start_ = index_;
    moves_in_game_ = 0;
    tile_is_due_ = false;
    return true;
  }

  void stop_at_unexplained_board() {
    const std::optional<Message> doubt =
        looks_like_a_new_game()
            ? Message{"doubt.may_be_a_new_game"}
            : reason_to_doubt({log_.boards, index_, game_start_, moves_in_log_, moment_});
    if (doubt) {
      finish_game(Diagnostic{
          file_, here(), say("log.cannot_tell", {{"line", previous().line}, {"doubt", *doubt}})});
    } else if (tile_is_due_) {
      finish_game(broken_rule(say("log.no_new_tile", {{"line", previous().line}})));
    } else {
      stop_at_wrong_move();
    }
  }

  void stop_at_wrong_move() {
    const NearestResult nearest = nearest_result(previous().board, current().board, moment_);
    if (nearest.unseen_tile) builder_.add_tile(*nearest.unseen_tile, here());
    builder_.tilt(nearest.side, here());
    Message move = {"log.a_tilt", {{"side", constant_of(nearest.side)}}};
    if (nearest.new_tile)
      move = {"log.a_tilt_and_a_tile",
              {{"side", constant_of(nearest.side)}, {"tile", nearest.new_tile->value()}}};
    const bool only_adds_a_tile = tile_added(previous().board, current().board).has_value();
    finish_game(broken_rule(say(only_adds_a_tile ? "log.tile_with_no_move" : "log.no_such_move",
                                {{"line", previous().line}, {"move", move}})),
                WrongBoard{current().board, nearest.board, nearest.lacks_new_tile});
  }

  Diagnostic broken_rule(std::string message) const {
    return {.file = file_,
            .position = here(),
            .message = std::move(message),
            .kind = Diagnostic::Kind::kBreaksRules};
  }

  void finish_game(std::optional<Diagnostic> flaw = {}, std::optional<WrongBoard> wrong = {}) {
    Entry entry = builder_.finish(std::move(flaw));
    entry.notes = std::exchange(notes_, {});
    entry.wrong_board = std::move(wrong);
    sink_(std::move(entry));
  }

  std::string file_;
  const Log& log_;
  PrintedMoment moment_;
  const EntrySink& sink_;
  std::vector<std::string> notes_;  // For the game under way.
  std::size_t index_ = 0;           // Of the board that is being explained.
  std::size_t games_ = 0;
  std::size_t game_start_ = 0;
  std::size_t moves_in_game_ = 0;
  std::size_t moves_in_log_ = 0;
  bool tile_is_due_ = false;  // The last board showed a tilt without its new tile.
  GameBuilder builder_;
};

bool looks_like_printed_games(std::string_view start) { return find_layout(start).has_value(); }

void read_printed_games(Input& input, const ReadOptions& /*options*/, const EntrySink& sink) {
  const std::optional<LogLayout> layout = find_layout(input.peek());
  const Log log = layout ? read_log(input, *layout) : Log();
  if (!layout || log.boards.size() < 2) input.fail({1, 1}, "no two different boards were found");
  GameFinder(input.name(), log, *layout, sink).run();
}

}  // namespace

extern const Format kPrintedFormat = {"printed boards", true, looks_like_printed_games,
                                      read_printed_games};

}  // namespace tiltcheck
