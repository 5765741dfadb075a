#include "harness/diagnose/observe/board_steps.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

namespace tiltcheck {
namespace {

using LaneTiles = std::vector<std::int64_t>;

int size_of(const Rows& rows) { return static_cast<int>(rows.size()); }

std::int64_t value_at(const Rows& rows, Square square) {
  return rows[size_of(rows) - 1 - square.row][square.col];
}

// The square of that lane that is `depth` squares away from `side`.
Square square_of(Side side, int lane, int depth, int size) {
  return View(side, size, size).on_board({lane, size - 1 - depth});
}

// Turned so that `side` is on top.
Rows seen_from(const Rows& rows, Side side) {
  Rows seen = rows;
  for (int depth = 0; depth < size_of(rows); ++depth) {
    for (int lane = 0; lane < size_of(rows); ++lane) {
      seen[depth][lane] = value_at(rows, square_of(side, lane, depth, size_of(rows)));
    }
  }
  return seen;
}

LaneTiles tiles_of_lane(const Rows& rows, Side side, int lane) {
  LaneTiles tiles;
  for (int depth = 0; depth < size_of(rows); ++depth) {
    const std::int64_t value = value_at(rows, square_of(side, lane, depth, size_of(rows)));
    if (value != 0) tiles.push_back(value);
  }
  return tiles;
}

// Whether sliding tiles and merging pairs could still turn `rows` into `right`. It does not matter
// in which order the code does those things.
bool can_still_become(const Rows& rows, const Rows& right, Side side) {
  for (int lane = 0; lane < size_of(rows); ++lane) {
    const LaneTiles tiles = tiles_of_lane(rows, side, lane);
    std::size_t next = 0;
    for (const std::int64_t wanted : tiles_of_lane(right, side, lane)) {
      if (next < tiles.size() && tiles[next] == wanted) {
        next += 1;
      } else if (next + 1 < tiles.size() && tiles[next] == wanted / 2 &&
                 tiles[next + 1] == wanted / 2) {
        next += 2;
      } else {
        return false;
      }
    }
    if (next != tiles.size()) return false;
  }
  return true;
}

// The tile that should fill the first square that is not yet right. Requires a board that can still
// become the right one.
std::optional<BoardSteps::LeftBehind> tile_left_behind(const Rows& rows, const Rows& right,
                                                       Side side) {
  const int size = size_of(rows);
  for (int lane = 0; lane < size; ++lane) {
    for (int depth = 0; depth < size; ++depth) {
      const Square target = square_of(side, lane, depth, size);
      if (value_at(rows, target) == value_at(right, target)) continue;
      if (value_at(right, target) == 0) return {};  // A helper took its tile too far.
      for (int behind = depth + 1; behind < size; ++behind) {
        const Square at = square_of(side, lane, behind, size);
        if (value_at(rows, at) != 0) return {{at, target, value_at(rows, at)}};
      }
    }
  }
  return {};
}

// Follows the board through a run's events. A board is called sound if it can still become the
// right one, and the first wrong step is sought after the last sound board.
class StepReader {
 public:
  explicit StepReader(const WrongRun& wrong) : wrong_(wrong), rows_(wrong.before.board().rows()) {}

  BoardSteps read(Events events) {
    bool has_seen_the_board = false;
    for (std::size_t i = 0; i < events.size(); ++i) {
      const Event& event = events[i];
      // The first board is the one that the request began with.
      if (event.kind == Event::Kind::kBoard && !std::exchange(has_seen_the_board, true)) {
        rows_ = event.rows;
        view_ = event.view;
        note_if_sound();
      } else if (event.site == nullptr || !has_seen_the_board) {
        continue;
      } else if (event.kind == Event::Kind::kMove && event.tile_from) {
        // The change that a move makes is the next event, apart from Board.move's own calls of
        // Board.tile.
        while (i + 1 < events.size() && events[i + 1].kind == Event::Kind::kLook) ++i;
        const bool changes = i + 1 < events.size() && events[i + 1].kind == Event::Kind::kBoard;
        add(move_step(event, changes ? events[++i].rows : rows_));
      } else if (event.kind == Event::Kind::kBoard) {
        add(change_step(event));
      }
    }
    if (wrong_.side) conclude(*wrong_.side);
    return std::move(result_);
  }

 private:
  std::string name(Square square) const {
    return square_name(square, wrong_.before.board(), wrong_.edition);
  }
  Message tile_at(Square square) const {
    return {"tile.at", {{"tile", value_at(rows_, square)}, {"square", name(square)}}};
  }

  std::optional<Square> first_tile_between(Square from, Square to) const {
    if (from == to || (from.col != to.col && from.row != to.row)) return {};
    const auto toward = [](int a, int b) { return a + std::clamp(b - a, -1, 1); };
    for (Square at = from; (at = {toward(at.col, to.col), toward(at.row, to.row)}) != to;) {
      if (value_at(rows_, at) != 0) return at;
    }
    return {};
  }

  BoardStep move_step(const Event& event, const Rows& after) {
    const Square from = asserted(event.tile_from);
    const Square to = event.square;
    const Board& board = wrong_.before.board();
    BoardStep step = {.kind = BoardStep::Kind::kMove, .event = &event, .after = after};
    const Message tile = {"tile.at", {{"tile", event.value}, {"square", name(from)}}};
    if (!board.contains(from) || !board.contains(to)) {
      step.what = {"did.move_off_the_board", {{"tile", tile}}};
      step.is_refused = true;
      return step;
    }
    step.squares = {from, to};
    step.passed_over = first_tile_between(from, to);
    const std::int64_t target = value_at(rows_, to);
    if (std::to_string(value_at(rows_, from)) != event.value) {
      step.what = {"did.move_a_stale_tile",
                   {{"tile", event.value}, {"from", name(from)}, {"to", name(to)}}};
    } else if (from == to) {
      step.stays_in_place = true;
      step.what = {"did.move_in_place", {{"tile", tile}, {"to", name(to)}}};
      if (after != rows_)
        step.what = {"did.and_it_became", {{"action", step.what}, {"tile", value_at(after, to)}}};
    } else if (target == 0) {
      step.what = {"did.move", {{"tile", tile}, {"to", name(to)}}};
    } else if (target != value_at(rows_, from)) {
      step.what = {"did.move_onto", {{"tile", tile}, {"other", tile_at(to)}}};
      step.is_refused = true;
    } else {
      step.merges = true;
      step.what = {"did.merge", {{"tile", tile}, {"other", tile_at(to)}}};
    }
    if (step.passed_over)
      step.what = {"did.over", {{"action", step.what}, {"tile", tile_at(*step.passed_over)}}};
    if (after == rows_) return step;
    // A merged tile is followed as it moves, so that a second merge of it can be pointed out.
    const bool was_merged = std::erase(merged_, from) > 0;
    if (target != 0 && (was_merged || std::ranges::count(merged_, to) > 0)) {
      step.what = {"did.with_a_merged_tile",
                   {{"action", step.what}, {"square", name(was_merged ? from : to)}}};
    }
    if (target != 0 || was_merged) merged_.push_back(to);
    return step;
  }

  // A change that no call of Board.move made: a turn, or a write to the tiles.
  BoardStep change_step(const Event& event) {
    BoardStep step = {.kind = BoardStep::Kind::kTurn, .event = &event, .after = event.rows};
    if (std::exchange(view_, event.view) != event.view) {
      step.what = {"did.view", {{"side", constant_of(view_)}}};
      return step;
    }
    // The course's MatrixUtils turns the array. A left turn brings the east side to the top.
    const bool turns_left = event.site->call_of("rotateLeft") != nullptr;
    const Side new_top = turns_left ? Side::kEast : Side::kWest;
    if ((turns_left || event.site->call_of("rotateRight") != nullptr) &&
        seen_from(rows_, new_top) == event.rows) {
      array_top_ = turned(array_top_, static_cast<int>(new_top));
      step.what = {turns_left ? "did.turn_left" : "did.turn_right"};
      return step;
    }
    step.kind = BoardStep::Kind::kWrite;
    for (int i = 0; i < size_of(rows_) * size_of(rows_); ++i) {
      const Square square = wrong_.before.board().square_at(i);
      if (value_at(rows_, square) != value_at(event.rows, square)) step.squares.push_back(square);
    }
    if (step.squares.size() != 1) {
      step.what = {"did.change_squares", {{"count", step.squares.size()}}};
    } else {
      const Square square = step.squares[0];
      step.what = {"did.change_a_square",
                   {{"square", name(square)},
                    {"old", value_at(rows_, square)},
                    {"new", value_at(event.rows, square)}}};
    }
    return step;
  }

  // The board as it will be once the array is turned back.
  Rows upright(const Rows& rows) const {
    return seen_from(rows, turned(Side::kNorth, -static_cast<int>(array_top_)));
  }

  void note_if_sound() {
    if (wrong_.side && can_still_become(upright(rows_), right(), *wrong_.side)) {
      sound_steps_ = result_.steps.size();
    }
  }
  Rows right() const { return asserted(wrong_.right().board).rows(); }

  void add(BoardStep step) {
    rows_ = step.after;
    if (step.kind == BoardStep::Kind::kTurn) last_turn_ = result_.steps.size();
    // A write is contrary if it gives its square a value that the right board does not have there.
    const bool is_one_write = step.kind == BoardStep::Kind::kWrite && step.squares.size() == 1;
    const bool contradicts = is_one_write && wrong_.side &&
                             value_at(rows_, step.squares[0]) !=
                                 value_at(seen_from(right(), array_top_), step.squares[0]);
    if (contradicts) contrary_writes_.push_back(result_.steps.size());
    result_.steps.push_back(std::move(step));
    note_if_sound();
  }

  // One tile's move takes two or three writes, and the board is unsound between them. So the write
  // to blame is the first since the last sound board that puts a wrong tile somewhere, or failing
  // that the first that wrongly empties a square.
  std::optional<std::size_t> first_wrong_write(std::size_t sound_steps) const {
    std::optional<std::size_t> emptying;
    for (const std::size_t index : contrary_writes_) {
      if (index < sound_steps) continue;
      const BoardStep& step = result_.steps[index];
      if (value_at(step.after, step.squares[0]) != 0) return index;
      if (!emptying) emptying = index;
    }
    // A square that is rightly empty in the end may still have lost its tile too soon.
    const bool is_one_write = sound_steps + 1 == result_.steps.size();
    return is_one_write ? sound_steps : emptying;
  }

  void conclude(Side side) {
    const std::vector<BoardStep>& steps = result_.steps;
    // Code that threw or hung gave no board, and had no chance to finish or to turn the board back.
    const bool has_ended = wrong_.actual.state.board.has_value();
    if (has_ended && (view_ != Side::kNorth || array_top_ != Side::kNorth)) {
      result_.turn_not_undone = last_turn_;
    }
    if (!sound_steps_) return;
    if (*sound_steps_ == steps.size()) {
      if (!steps.empty() && steps.back().is_refused) result_.first_wrong = steps.size() - 1;
      if (has_ended && !result_.turn_not_undone) {
        result_.left_behind = tile_left_behind(rows_, right(), side);
      }
    } else if (steps[*sound_steps_].kind == BoardStep::Kind::kMove) {
      result_.first_wrong = sound_steps_;
    } else if (has_ended && (side == Side::kNorth || last_turn_)) {
      // In a tilt toward another side that made no turn, no write is blamed: the writes may be the
      // student's own way of turning the board.
      result_.first_wrong = first_wrong_write(*sound_steps_);
    }
  }

  const WrongRun& wrong_;
  Rows rows_;
  Side view_ = Side::kNorth;
  Side array_top_ = Side::kNorth;  // The side of the game that rotations have put on top.
  std::vector<Square> merged_;     // Where the tiles that this tilt has merged are now.
  std::optional<std::size_t> last_turn_;
  // How many steps led to the last board from which the right one could be reached.
  std::optional<std::size_t> sound_steps_;
  std::vector<std::size_t> contrary_writes_;  // Indexes of steps.
  BoardSteps result_;
};

using Kind = Event::Kind;

bool is_in_a_predicate(const Event& event) {
  for (const Event* call = event.call; call != nullptr; call = call->call) {
    if (call->site->name.ends_with("Exists")) return true;
  }
  return false;
}

}  // namespace

BoardSteps board_steps_of(const Run& run, const WrongRun& wrong) {
  return StepReader(wrong).read(run.events());
}

Glance last_glance_at(Square square, Events events) {
  Glance glance;
  std::set<const Event*> looking;  // The calls whose statement under way has looked at the square.
  // The variables whose values came from the square, each with the call that it belongs to.
  std::set<std::pair<const Event*, std::string>> holders;
  // For each call that has looked at any square, whether it has looked at no other than this one.
  std::map<const Event*, bool> has_seen_only_it;
  const auto is_about_it = [&](const Event& event) {
    return looking.contains(event.call) ||
           std::ranges::any_of(event.site->reads, [&](const std::string& name) {
             return holders.contains({event.call, name});
           });
  };
  for (const Event& event : events) {
    if (event.site == nullptr || is_in_a_predicate(event)) continue;
    if (event.kind == Kind::kReach) looking.erase(event.call);
    if (event.kind == Kind::kLook) {
      const bool is_that_square = event.square == square;
      if (is_that_square) looking.insert(event.call);
      for (const Event* call = event.call; call != nullptr; call = call->call) {
        bool& only = has_seen_only_it.try_emplace(call, true).first->second;
        only &= is_that_square;
      }
    }
    // What a method such as `valueAt(col, row)` returns is about that square. What a search returns
    // is not.
    if (const auto seen = has_seen_only_it.find(event.call);
        event.kind == Kind::kLeave && seen != has_seen_only_it.end() && seen->second) {
      looking.insert(event.call->call);
    }
    if (event.kind != Kind::kWrite && event.kind != Kind::kTest) continue;
    const bool is_about_the_square = is_about_it(event);
    looking.erase(event.call);  // The `i++` of a loop comes next, and has no kReach of its own.
    if (event.kind == Kind::kWrite) {
      holders.erase({event.call, event.site->name});
      if (is_about_the_square) holders.emplace(event.call, event.site->name);
    } else if (is_about_the_square) {
      glance = {&event};
    } else if (glance.test != nullptr && event.site->parent->kind == Site::Kind::kLoop &&
               event.value == "true") {
      const bool is_its_loop =
          event.site->parent == glance.test->site->enclosing(Site::Kind::kLoop);
      (is_its_loop ? glance.loop_went_on : glance.is_stale) = true;
    }
  }
  return glance;
}

}  // namespace tiltcheck
