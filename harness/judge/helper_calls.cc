#include "harness/judge/helper_calls.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "engine/tilt.h"
#include "harness/subject/protocol.h"

namespace tiltcheck {
namespace {

constexpr int kSize = 4;
using Column = std::array<std::int64_t, kSize>;  // Top first.

Board with_column(Board board, int col, const Column& column) {
  for (int i = 0; i < kSize; ++i) board[{col, kSize - 1 - i}] = Tile(column[i]);
  return board;
}

// Every column of empty squares, 2s, 4s and 8s, which gives each pattern that matters. The column
// with no tile is left out.
std::vector<Column> every_column() {
  constexpr std::array<std::int64_t, 4> kValues = {0, 2, 4, 8};
  std::vector<Column> columns;
  // The four digits of `code`, in base 4, choose the four squares.
  for (std::size_t code = 1; code < 256; ++code) {
    columns.push_back(
        {kValues[code % 4], kValues[code / 4 % 4], kValues[code / 16 % 4], kValues[code / 64]});
  }
  return columns;
}

HelperCall column_call(const Board& board, int col) {
  const Board tilted = tilt(board, Side::kNorth).board;
  Board after = board;
  for (int row = 0; row < board.height(); ++row) after[{col, row}] = tilted[{col, row}];
  return {.method = Task::kTiltColumn, .square = {col, 0}, .before = board, .after = after};
}

// One call for each column that holds a tile.
HelperCase column_calls_of_a_tilt(Board board) {
  HelperCase calls;
  for (int col = 0; col < board.width(); ++col) {
    bool has_tiles = false;
    for (int row = 0; row < board.height(); ++row) has_tiles |= !board[{col, row}].empty();
    if (has_tiles) board = calls.emplace_back(column_call(board, col)).after;
  }
  return calls;
}

// Makes one case's calls. A subject can only run scenarios, so this makes up one with a tilt for
// each call, and has the call's line sent in place of that tilt's.
class HelperDialogue final : public Dialogue {
 public:
  HelperDialogue(Task task, const HelperCase& calls) : task_(task), calls_(&calls) {
    TILTCHECK_ASSERT(!calls.empty());
    scenario_.start.board = calls[0].before;
    scenario_.steps.resize(calls.size(), {.side = Side::kNorth});
  }

  std::span<const Scenario> scenarios() const override { return {&scenario_, 1}; }

  std::optional<std::string> own_line(const Request& request) const override {
    if (request.kind == Request::Kind::kLoad) return {};
    return request_line((*calls_)[request.step_index]);
  }

  void restart() override { *this = HelperDialogue(task_, *calls_); }

  bool take_reply(const Request& request, const Reply& reply) override {
    was_skipped |= !failure && reply.kind == Reply::Kind::kUnsupported;
    if (failure || was_skipped) return false;
    if (request.kind == Request::Kind::kLoad && reply.kind == Reply::Kind::kState) return true;
    const HelperCall& call = (*calls_)[request.step_index];
    changed_the_board |= reply.state.board != call.before;
    if (!fault_in_reply(reply, call.right(), call.returns)) return true;
    failure = {task_, call, reply, printed_.take(), HelperCase(calls_->data(), &call)};
    return false;
  }

  void take_printed(std::string_view printed) override { printed_.append(printed); }
  void replace_printed(const std::string& printed) override {
    if (failure) failure->printed = printed;
  }
  bool failed() const override { return failure.has_value(); }

  std::optional<WrongHelperCall> failure;
  bool changed_the_board = false;  // Or threw, which the skeleton's method does not either.
  bool was_skipped = false;

 private:
  Task task_;
  const HelperCase* calls_;
  Scenario scenario_;
  Printing printed_;
};

// Orders failures from the simplest.
auto difficulty_of(const WrongHelperCall& failure) {
  const HelperCall& call = failure.call;
  return std::tuple(call.step(), call.before.tile_count(), call.before.highest(), call.square.col);
}

}  // namespace

HelperTests::HelperTests(Task task, const Edition& edition, bool edition_is_a_guess)
    : task_(task), edition_(edition), edition_is_a_guess_(edition_is_a_guess) {
  TILTCHECK_ASSERT(task == Task::kMoveTileUp || task == Task::kTiltColumn || task == Task::kScore);
}

HelperCall HelperTests::move_call(const Board& board, Square square, int min_row) const {
  const int highest_row = board.height() - 1 - min_row;
  Square to = square;
  while (to.row < highest_row && board[{to.col, to.row + 1}].empty()) ++to.row;
  const Tile tile = board[square];
  const bool merges = to.row < highest_row && board[{to.col, to.row + 1}] == tile;
  if (merges) ++to.row;

  HelperCall call = {.square = square, .min_row = min_row, .before = board, .after = board};
  call.after[square] = Tile();
  call.after[to] = merges ? tile.doubled() : tile;
  if (!edition_.helper_takes_min_row()) return call;
  if (merges) {
    call.returns = {board.height() - to.row};  // 1 more than the row, counted from the top.
  } else {
    call.returns = {edition_.helper_returns_min_row ? min_row : 0};
    if (edition_is_a_guess_ && min_row > 0) call.returns = {0, min_row};
  }
  return call;
}

std::vector<HelperCase> HelperTests::like_the_courses() const {
  std::vector<HelperCase> cases;
  if (task_ == Task::kScore) {
    const Board pair = with_column(Board(), 0, {8, 0, 0, 8});
    cases = {{move_call(pair, {0, 0}, 0)}, {column_call(pair, 0)}};
    for (HelperCase& calls : cases) calls[0].points = tilt(pair, Side::kNorth).points;
    return cases;
  }
  if (task_ == Task::kTiltColumn) {
    for (const Column& column : {Column{0, 0, 16, 8}, {0, 0, 8, 8}, {0, 8, 8, 0}})
      cases.push_back({column_call(with_column(Board(), 0, column), 0)});
    if (!edition_.has_odd_helper_calls) return cases;
    // The other columns must stay as they are.
    for (const Column& column : {Column{8, 0, 16, 8}, {0, 0, 8, 8}, {8, 8, 16, 0}}) {
      Board board;
      for (int col = 0; col < kSize; ++col) board = with_column(board, col, column);
      for (int col = 0; col < kSize; ++col) cases.push_back({column_call(board, col)});
    }
    return cases;
  }

  const auto add = [&](const Column& column, int row_from_top, int min_row) -> HelperCall& {
    return cases.emplace_back(
        1, move_call(with_column(Board(), 0, column), {0, kSize - 1 - row_from_top}, min_row))[0];
  };
  // The course's first tests look only at the board.
  add({0, 0, 0, 8}, 3, 0).returns.clear();
  add({8, 0, 0, 8}, 3, 0);
  if (edition_.has_model()) add({16, 0, 0, 8}, 3, 0);
  if (!edition_.has_odd_helper_calls) return cases;
  add({8, 0, 0, 0}, 0, 0).returns.clear();
  add({16, 8, 16, 0}, 2, 0);
  add({8, 8, 8, 8}, 3, 0);
  const Board merged = add({8, 8, 8, 16}, 2, 0).after;
  if (!edition_.helper_takes_min_row()) {
    // The 16 must stop behind the one that has just been made, as it would for a `minR` of 2.
    cases.back().emplace_back(move_call(merged, {0, 0}, 2)).merged_earlier = Square{0, 2};
    return cases;
  }
  add({16, 0, 8, 0}, 2, 0).returns.clear();
  add({8, 0, 0, 8}, 3, 1);
  add({8, 0, 0, 8}, 3, 3);
  add({8, 8, 8, 8}, 3, 3);
  return cases;
}

HelperCase HelperTests::of_a_tilt(const Board& board) const {
  return task_ == Task::kTiltColumn ? column_calls_of_a_tilt(board) : move_calls_of_a_tilt(board);
}

HelperCase HelperTests::move_calls_of_a_tilt(Board board) const {
  // A Model's tile in the top row cannot move, and not every right caller passes it to the helper.
  const int first_row = board.height() - (edition_.has_model() ? 2 : 1);
  HelperCase calls;
  for (int col = 0; col < board.width(); ++col) {
    std::optional<Square> merged;  // The last tile that a merge made in this column.
    for (int row = first_row; row >= 0; --row) {
      if (board[{col, row}].empty()) continue;
      // A Model's helper knows a merged tile by its mark. That has the same effect as `minR`.
      const int min_row = merged ? board.height() - merged->row : 0;
      HelperCall& call = calls.emplace_back(move_call(board, {col, row}, min_row));
      call.merged_earlier = merged;
      board = call.after;
      if (call.after.tile_count() == call.before.tile_count()) continue;
      // The tile has merged, so it is now in the nearest tile above its old square.
      merged = Square{col, row};
      while (board[*merged].empty()) ++merged->row;
    }
  }
  return calls;
}

std::vector<HelperCase> HelperTests::of_every_tilt() const {
  std::vector<HelperCase> cases;
  for (const Column& column : every_column()) {
    for (int col = 0; col < kSize; ++col) {
      HelperCase calls = of_a_tilt(with_column(Board(), col, column));
      if (!calls.empty()) cases.push_back(std::move(calls));
    }
  }
  return cases;
}

std::vector<HelperCase> HelperTests::of_the_whole_contract() const {
  if (task_ != Task::kMoveTileUp || !edition_.helper_takes_min_row()) return of_every_tilt();
  std::vector<HelperCase> cases;
  for (const Column& column : every_column()) {
    for (int row = 0; row < kSize; ++row) {
      for (int min_row = 0; min_row <= row && column[row] != 0; ++min_row) {
        cases.push_back(
            {move_call(with_column(Board(), 0, column), {0, kSize - 1 - row}, min_row)});
      }
    }
  }
  return cases;
}

HelperTests::Outcome HelperTests::run(const std::vector<HelperCase>& cases,
                                      Subject& subject) const {
  std::vector<HelperDialogue> dialogues;
  std::vector<Dialogue*> pointers;
  dialogues.reserve(cases.size());
  pointers.reserve(cases.size());
  for (const HelperCase& calls : cases) pointers.push_back(&dialogues.emplace_back(task_, calls));
  subject.focus_on({task_});
  subject.run(pointers);

  Outcome outcome;
  for (HelperDialogue& dialogue : dialogues) {
    if (dialogue.failure) outcome.failures.push_back(std::move(*dialogue.failure));
    outcome.changed_a_board |= dialogue.changed_the_board;
    outcome.ran_every_case &= !dialogue.was_skipped;
  }
  std::ranges::stable_sort(outcome.failures, {}, difficulty_of);
  return outcome;
}

std::optional<Symptom> fault_in_reply(const Reply& reply, const State& right,
                                      std::span<const std::int64_t> right_returns) {
  const Symptom symptom = symptom_of(right, reply);
  const bool returns_rightly =
      right_returns.empty() || std::ranges::count(right_returns, reply.returned) > 0;
  if (symptom == Symptom::kNone && returns_rightly) return {};
  return symptom;
}

std::string request_line(const HelperCall& call) {
  if (call.method == Task::kTiltColumn) return fmt::format("tilt_column {}\n", call.square.col);
  return fmt::format("move_tile_up {} {} {}\n", call.square.col, call.square.row, call.min_row);
}

std::string call_text(const WrongHelperCall& failure, const Edition& edition) {
  const HelperCall& call = failure.call;
  if (call.method == Task::kTiltColumn) return tilt_column_call(call.square.col, edition);
  return move_tile_up_call(call.square, call.min_row, call.before, edition);
}

}  // namespace tiltcheck
