#include "harness/diagnose/tasks/steps.h"

#include <set>

#include "engine/tilt.h"
#include "harness/diagnose/hunt/task_cases.h"

namespace tiltcheck {
namespace {

Progress before_merging() { return {{"progress.slides"}, {"progress.add_merging"}}; }

// The board after a tilt in which nothing merges.
Board slid(const Board& board, Side side) {
  const View view(side, board.width(), board.height());
  Board after(board.width(), board.height());
  for (int col = 0; col < view.width(); ++col) {
    for (int from = view.height() - 1, to = from; from >= 0; --from) {
      const Tile tile = board[view.on_board({col, from})];
      if (!tile.empty()) after[view.on_board({col, to--})] = tile;
    }
  }
  return after;
}

// What a case made of its board. Nothing if it gave none.
std::optional<Board> board_made_in(const Scenario& single_tilt, const Outcome& outcome) {
  if (outcome.failure) return outcome.failure->actual.state.board;
  if (outcome.status != Status::kPassed) return {};
  return tilt(single_tilt.start.board, asserted(single_tilt.steps[0].side)).board;
}

// The sides towards which every one of the cases ends as `result` says.
template <typename Result>
std::set<Side> sides_that_give(std::span<const Scenario> cases, std::span<const Outcome> outcomes,
                               const Result& result) {
  std::set<Side> sides(kSides.begin(), kSides.end());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Side side = asserted(cases[i].steps[0].side);
    if (board_made_in(cases[i], outcomes[i]) != result(cases[i].start.board, side))
      sides.erase(side);
  }
  return sides;
}

std::optional<Progress> progress_in_tilting(Task task, const Edition& edition,
                                            std::span<const Scenario> cases,
                                            std::span<const Outcome> outcomes) {
  const auto giving = [&](const auto& result) { return sides_that_give(cases, outcomes, result); };
  // Merging is a step of the first task in which tiles move.
  const bool is_the_first =
      !edition.has_helpers && (task == Task::kTiltNorth || !edition.has_model());
  if (is_the_first && giving(slid).contains(Side::kNorth)) return before_merging();
  if (task != Task::kTilt) return {};
  const std::set<Side> right =
      giving([](const Board& board, Side side) { return tilt(board, side).board; });
  // A side that is not written moves nothing, or goes north.
  std::set<Side> unwritten = giving([](const Board& board, Side) { return board; });
  unwritten.merge(giving([](const Board& board, Side) { return tilt(board, Side::kNorth).board; }));
  if (right.contains(Side::kNorth)) unwritten.erase(Side::kNorth);
  if (right.empty() || right.size() + unwritten.size() != kSides.size()) return {};
  return Progress{
      {"progress.some_sides", {{"sides", constants_of({right.begin(), right.end()})}}},
      {"progress.add_sides", {{"sides", constants_of({unwritten.begin(), unwritten.end()})}}}};
}

// The call as it goes if equal tiles do not merge.
HelperCall without_merging(HelperCall call) {
  call.returns.clear();
  if (call.after.tile_count() == call.before.tile_count()) return call;
  Square stop = call.square;
  call.after = call.before;
  call.after[stop] = Tile();
  while (call.after[{stop.col, stop.row + 1}].empty()) ++stop.row;
  call.after[stop] = call.before[call.square];
  return call;
}

}  // namespace

std::optional<Progress> progress_in(Task task, const Edition& edition,
                                    std::span<const Scenario> cases,
                                    std::span<const Outcome> outcomes) {
  TILTCHECK_ASSERT(cases.size() == outcomes.size());
  if (task == Task::kTiltNorth || task == Task::kTilt)
    return progress_in_tilting(task, edition, cases, outcomes);
  if (task != Task::kMoveExists) return {};
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Board& board = cases[i].start.board;
    const bool needs_a_pair = at_least_one_move_exists(board) && !empty_space_exists(board);
    const bool is_as_far_as_it_goes =
        needs_a_pair ? outcomes[i].failure && is_the_skeletons_answer(task, *outcomes[i].failure)
                     : outcomes[i].status == Status::kPassed;
    if (!is_as_far_as_it_goes) return {};
  }
  return Progress{{"progress.sees_empty_squares"}, {"progress.add_pairs"}};
}

std::optional<Progress> progress_of_the_helper(const HelperTests& tests,
                                               std::span<const HelperCase> calls,
                                               Subject& subject) {
  // Whether it makes each call as `changed` says. Each has a case of its own, as the board that it
  // leaves may not be the one that the next begins with.
  const auto follows = [&](const std::function<std::optional<HelperCall>(HelperCall)>& changed) {
    std::vector<HelperCase> cases;
    for (const HelperCase& of_one_board : calls) {
      for (const HelperCall& call : of_one_board) {
        if (const std::optional<HelperCall> made = changed(call)) cases.push_back({*made});
      }
    }
    const HelperTests::Outcome outcome = tests.run(cases, subject);
    return outcome.failures.empty() && outcome.ran_every_case;
  };
  // The limit comes last, so the earlier steps have no calls with one.
  const auto with_no_limit = [](const auto& changed) {
    return [changed](const HelperCall& call) {
      return call.min_row == 0 ? std::optional(changed(call)) : std::nullopt;
    };
  };
  if (follows(with_no_limit(without_merging))) return before_merging();
  if (!subject.traits().edition->helper_takes_min_row()) return {};
  const auto with_no_result = [](HelperCall call) {
    call.returns = {0};
    return call;
  };
  if (follows(with_no_limit(with_no_result)))
    return Progress{{"progress.merges"}, {"progress.add_the_result"}};
  const auto past_the_limit = [&](const HelperCall& call) {
    HelperCall free = tests.move_call(call.before, call.square, 0);
    // With no merge, it may return 0 or the limit.
    if (free.after.tile_count() == free.before.tile_count()) free.returns.push_back(call.min_row);
    free.min_row = call.min_row;
    return free;
  };
  if (follows(past_the_limit))
    return Progress{{"progress.ignores_min_row"}, {"progress.add_min_row"}};
  return {};
}

}  // namespace tiltcheck
