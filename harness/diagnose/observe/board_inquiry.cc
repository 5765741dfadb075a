// A board that is wrong after a tilt.
#include <algorithm>

#include "harness/base/lists.h"
#include "harness/diagnose/observe/board_steps.h"
#include "harness/diagnose/observe/inquiry.h"

namespace tiltcheck {
namespace {

using Kind = Event::Kind;

// The write or the `return` that chose where a move put its tile, or null.
const Event* choice_of_target(const Run& run, const BoardStep& step) {
  const Site::Call* move = step.event->site->call_of("move");
  if (step.kind != BoardStep::Kind::kMove || move == nullptr || move->arguments.size() < 2) {
    return nullptr;
  }
  Names target = move->arguments[0];
  add_all(target, move->arguments[1]);
  return run.origin_of(target, *step.event);
}

void state_choice(Inquiry& inquiry, const Event* choice) {
  if (choice == nullptr) return;
  inquiry.state(*choice, {"did.choose_the_target", {{"action", action_of(*choice)}}});
}

// For a move that passed over a tile, or landed on one of another value.
void inquire_into_blocker(Inquiry& inquiry, const BoardStep& step, Square blocker) {
  Events since = events_before(inquiry.run.events(), *step.event);
  // Only a look since the board last changed can have told the code what is there.
  if (const Event* change =
          last_event(since, [](const Event& e) { return e.kind == Kind::kBoard; })) {
    since = since.subspan(change - since.data());
  }
  const Glance glance = last_glance_at(blocker, since);
  const std::string square = inquiry.name(blocker);
  if (glance.test == nullptr || glance.is_stale) return;
  const Site& test = *glance.test->site;
  inquiry.suggest(&test, {"place.checked_the_blocker", {{"square", square}}});
  if (glance.loop_went_on && test.parent->kind == Site::Kind::kIf) {
    inquiry.suggest(
        {test.line.file, test.parent->last_line},
        {"place.loop_went_on", {{"line", test.parent->line.number}, {"square", square}}});
  }
}

// States the call of the student's method in which `event` happened, at the caller's line. Returns
// that call, or null if the adapter made it or it was given no numbers.
const Event* state_call_around(Inquiry& inquiry, const Event& event) {
  const Event* call = event.call;
  if (call == nullptr || call->caller == nullptr || call->value.empty()) return nullptr;
  inquiry.state(*call, {"did.call", {{"method", call->site->name}, {"arguments", call->value}}})
      .line = call->caller->line;
  return call;
}

void suggest_call(Inquiry& inquiry, const Event* call) {
  if (call == nullptr) return;
  inquiry.suggest(call->caller, {"place.wrong_call", {{"arguments", call->value}}});
  // The last argument of the course's helper is the one that stops a second merge.
  const Site::Call* text = call->caller->call_of(call->site->name);
  if (text != nullptr && !text->arguments.empty()) {
    inquiry.suggest(inquiry.run.origin_of(text->arguments.back(), *call), {"place.last_argument"});
  }
}

// The test that ended the search for a tile's square. Code that moves a tile a square at a time
// makes it after the last move, and other code after its `choice` of the target.
const Event* test_that_stopped(const Run& run, const BoardStep& arrival, const Event* choice) {
  const Event& from = choice != nullptr ? *choice : *arrival.event;
  const Site* loop = from.site->enclosing(Site::Kind::kLoop);
  if (loop == nullptr) {
    // The search came first, and the tile was put down after it.
    return last_event(events_before(run.events(), from), [&](const Event& event) {
      return event.kind == Kind::kTest && event.call == from.call && event.value == "false" &&
             event.site->parent->kind == Site::Kind::kLoop;
    });
  }
  for (const Event& event : run.events().subspan(&from - run.events().data())) {
    if (event.site == nullptr || event.call != from.call ||
        (event.site != loop && event.site->parent != loop))
      continue;
    if (event.site == loop) break;  // It has begun another turn.
    if (event.kind != Kind::kTest) continue;
    if (event.value == "false") return &event;
  }
  return nullptr;
}

void inquire_into_tile_left_behind(Inquiry& inquiry, const BoardSteps::LeftBehind& tile) {
  inquiry.remark({"remark.left_behind",
                  {{"tile", tile.value},
                   {"square", inquiry.name(tile.at)},
                   {"target", inquiry.name(tile.target)}}},
                 /*names_a_square=*/true);
  inquire_into_identity(inquiry, inquiry.run.events());
  const auto arrival = std::ranges::find_if(
      inquiry.board.steps.rbegin(), inquiry.board.steps.rend(), [&](const BoardStep& step) {
        return !step.squares.empty() && step.squares.back() == tile.at;
      });
  if (arrival != inquiry.board.steps.rend()) {
    const Event* choice = choice_of_target(inquiry.run, *arrival);
    state_choice(inquiry, choice);
    if (const Event* stop = test_that_stopped(inquiry.run, *arrival, choice)) {
      inquiry.state(*stop, {"did.stop_the_tile", {{"value", stop->value}}}).is_decisive = true;
      inquiry.suggest(stop, {"place.stopped_the_tile"});
    }
    inquiry.suggest(choice, {"place.chose_the_stop"});
  }
  inquiry.suggest(last_glance_at(tile.at, inquiry.run.events()).test, {"place.checked_the_tile"});
}

}  // namespace

void inquire_into_wrong_step(Inquiry& inquiry, const BoardStep& step) {
  const Event* choice = choice_of_target(inquiry.run, step);
  state_choice(inquiry, choice);
  const Event* call =
      step.kind == BoardStep::Kind::kWrite ? state_call_around(inquiry, *step.event) : nullptr;
  // If the helper has passed its own tests, it is more likely to have been called wrongly.
  if (inquiry.wrong.helper_has_passed) suggest_call(inquiry, call);

  const Message is_wrong = {"place.first_wrong_step"};
  // A move to the tile's own square is itself the mistake, so it outranks the other places.
  if (step.stays_in_place) inquiry.suggest(step.event, is_wrong);
  if (step.passed_over) {
    inquire_into_blocker(inquiry, step, *step.passed_over);
  } else if (step.is_refused && !step.squares.empty()) {
    inquire_into_blocker(inquiry, step, step.squares[1]);
  }
  if (step.merges && choice != nullptr && choice->site->parent->kind == Site::Kind::kIf) {
    inquiry.suggest(inquiry.run.guard_of(*choice), {"place.led_to_the_merge"});
  }
  const Event* guard = inquiry.run.guard_of(*step.event);
  // Of two lines that are next to each other, only the first that is offered is kept. So a guard on
  // the line above the step is not offered, as it would displace the step.
  if (guard != nullptr && guard->site->parent->kind == Site::Kind::kIf &&
      !guard->site->reads_name("null") &&
      guard->site->line.number + 1 < step.event->site->line.number) {
    inquiry.suggest(guard, {"place.allowed_the_step"});
  }
  inquiry.suggest(step.event, is_wrong);
  inquiry.suggest(choice, {"place.chose_the_target"});
  suggest_call(inquiry, call);
}

void inquire_into_board(Inquiry& inquiry) {
  const BoardSteps& board = inquiry.board;
  inquiry.state_board_steps();
  inquire_into_leaks(inquiry, inquiry.run.events());
  inquire_into_fixed_size(inquiry, inquiry.run.events());
  if (board.turn_not_undone) {
    inquiry.remark({"remark.not_turned_back"});
    inquiry.suggest(board.steps[*board.turn_not_undone].event, {"place.last_turn"});
  }
  if (board.first_wrong) {
    // If tilts to the north are right, the likeliest cause is that the board was turned wrongly.
    for (const BoardStep& step : std::span(board.steps).first(*board.first_wrong)) {
      if (step.kind == BoardStep::Kind::kTurn && inquiry.wrong.north_has_passed) {
        inquiry.suggest(step.event, {"place.first_turn"});
      }
    }
    inquire_into_wrong_step(inquiry, board.steps[*board.first_wrong]);
  } else if (board.left_behind) {
    inquire_into_tile_left_behind(inquiry, *board.left_behind);
  }
}

}  // namespace tiltcheck
