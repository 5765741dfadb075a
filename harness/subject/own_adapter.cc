#include "harness/subject/protocol.h"

#include <algorithm>

#include "harness/subject/scope.h"

namespace tiltcheck {
namespace {

bool is_on_everything(const Focus& focus) {
  return focus.empty() || focus.contains(Task::kWholeGames);
}

bool may_be_declined(const Request& request, const Focus& focus) {
  // Up to these, no number can pass the range of Java's int.
  constexpr Score kSafeScore = 1'000'000'000;
  constexpr std::size_t kSafeSteps = 100'000;
  const Start& start = request.scenario->start;
  if (start.board.width() != start.board.height() || start.board.highest() > kLargestUsualTile ||
      std::max(start.score, start.max_score) > kSafeScore || request.step_index > kSafeSteps)
    return true;
  if (is_on_everything(focus) || request.kind == Request::Kind::kLoad) return false;
  const bool is_the_first_tilt =
      request.kind == Request::Kind::kTilt && request.step_index == 0 && !request.step().new_game;
  return !is_the_first_tilt || *focus.rbegin() < Task::kMoveTileUp;
}

}  // namespace

bool could_be_our_adapters(const Reply& reply, const Request& request, const Traits& traits,
                           const Focus& focus) {
  if (reply.kind == Reply::Kind::kUnsupported) return may_be_declined(request, focus);
  const Edition& edition = *traits.edition;
  if (reply.kind != Reply::Kind::kState || !edition.has_model()) return true;
  // A solution that lacks a method reports less, and has failed for that.
  const auto lacks = [&](std::string_view method) {
    return std::ranges::count(traits.missing_methods, method, &MissingMethod::name) > 0;
  };
  const auto is_asked = [&](Task task) { return is_on_everything(focus) || focus.contains(task); };
  const auto answers = [&](Task predicate, const std::optional<bool>& answer) {
    return answer || !is_asked(predicate) || lacks(own_method_of(predicate, edition));
  };
  const State& state = reply.state;
  const Start& start = request.scenario->start;
  const bool needs_changed = edition.tilt_returns_changed && request.kind == Request::Kind::kTilt &&
                             is_asked(Task::kChanged);
  if (!answers(Task::kEmptySpace, state.empty_space_exists) ||
      !answers(Task::kMoveExists, state.at_least_one_move_exists) ||
      (!state.score && (is_asked(Task::kScore) || is_asked(Task::kConstructors))) ||
      (!state.changed && needs_changed && !lacks("tilt")))
    return false;
  if (start.goal != kStandardGoal) return true;
  if (!answers(Task::kMaxTile, state.max_tile_exists) ||
      (!state.game_over && is_on_everything(focus)))
    return false;
  // Where a finished board's score is not counted, it is the solution that says which are finished.
  return state.max_score || !edition.has_max_score || !is_asked(Task::kConstructors) ||
         lacks("maxScore") ||
         (!edition.counts_score_of_finished_board &&
          (start.game().over() || state.game_over == true));
}

}  // namespace tiltcheck
