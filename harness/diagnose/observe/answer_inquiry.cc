// A wrong value that a method returned: `changed`, the score, or any other.
#include <fmt/format.h>

#include <utility>
#include <vector>

#include "harness/base/text.h"
#include "harness/diagnose/observe/inquiry.h"

namespace tiltcheck {
namespace {

using Kind = Event::Kind;

// A value is rarely handed on more often than this.
constexpr std::size_t kLongestTrail = 8;

// The call's own result, and not that of a method that it called. Null if it has none.
const Event* result_of(Events call) {
  return last_event(call, [&](const Event& event) {
    return event.kind == Kind::kResult && event.call == call.data();
  });
}

// A flag may be set to true many times. It is the first of them that matters.
const Event* first_of_its_value(const Run& run, const Event* write) {
  while (write->kind == Kind::kWrite && write->value == "true") {
    const Event* earlier = run.last_write(write->site->name, *write);
    if (earlier == nullptr || earlier->value != write->value) break;
    write = earlier;
  }
  return write;
}

// The returns and the writes that handed a value on to `result`, from `result` back to where the
// value was made.
std::vector<const Event*> trail_of(const Run& run, const Event& result) {
  std::vector<const Event*> trail = {&result};
  while (trail.size() < kLongestTrail && trail.back()->kind != Kind::kEarlierWrite) {
    const Event* source = run.source_of_value(*trail.back());
    // The trail does not go back to an earlier false of the same flag. After `changed |= moved`,
    // the line to look at is that one, and not the one that first set the flag.
    if (source == nullptr || (source->site->name == trail.back()->site->name &&
                              source->kind == Kind::kWrite && source->value == "false"))
      break;
    trail.push_back(first_of_its_value(run, source));
  }
  return trail;
}

// As action_of(), but it also says if the write belongs to an earlier request.
Message dated_action_of(const Event& event) {
  if (event.kind != Kind::kEarlierWrite) return action_of(event);
  return {"did.earlier", {{"action", action_of(event)}}};
}

// States what `method` returned, and where that value was made. Returns the event that made it, or
// null if no result was recorded.
const Event* follow_answer(Inquiry& inquiry, std::string_view method, const std::string& right) {
  const Event* result = result_of(inquiry.run.call_of(method));
  if (result == nullptr) return nullptr;
  const Event& maker = *trail_of(inquiry.run, *result).back();
  // Only a `return`, or the setting of a flag to true, is surely wrong in itself. Any other write
  // may have been right when it was made. A line that only hands a value on is never marked.
  const bool is_wrong =
      maker.kind == Kind::kResult || (maker.kind == Kind::kWrite && maker.value == "true");
  inquiry.state(*result,
                {"did.but_should_return",
                 {{"action", dated_action_of(*result)}, {"method", method}, {"right", right}}},
                /*is_marked=*/&maker == result);
  inquiry.state(maker, dated_action_of(maker), is_wrong);
  return &maker;
}

// The test that let `event` happen, and the student's method that answered that test.
void suggest_guard(Inquiry& inquiry, const Event& event) {
  const Event* guard = inquiry.run.guard_of(event);
  if (guard == nullptr) return;
  inquiry.suggest(guard, {"place.led_to_line", {{"line", event.site->line.number}}});
  if (const Event* source = trail_of(inquiry.run, *guard).back(); source != guard) {
    inquiry.suggest(source,
                    {"place.did_and_led_to_line",
                     {{"action", dated_action_of(*source)}, {"line", event.site->line.number}}});
  }
}

// The field that `score()` returns, or else the name that the skeletons give it.
std::string score_field(const Inquiry& inquiry) {
  const Event* result = result_of(inquiry.run.call_of("score"));
  return result == nullptr || result->site->reads.empty() ? "score" : result->site->reads.back();
}

}  // namespace

void inquire_into_answer(Inquiry& inquiry, std::string_view method, const std::string& right) {
  const Event* maker = follow_answer(inquiry, method, right);
  if (maker == nullptr) return;
  inquiry.suggest(maker, {"place.did", {{"action", dated_action_of(*maker)}}});
  suggest_guard(inquiry, *maker);
}

void inquire_into_changed(Inquiry& inquiry) {
  const bool right = asserted(inquiry.wrong.right().changed);
  inquiry.state_board_steps();
  const Event* maker = follow_answer(inquiry, "tilt", fmt::to_string(right));
  if (maker == nullptr) return;
  inquire_into_leaks(inquiry, inquiry.run.call_of("tilt"));
  // A wrong false is usually the value that the flag began with. The mistake is then at a move
  // that does not set the flag, so the moves come first.
  const auto suggest_moves = [&](const Message& why) {
    for (const BoardStep& step : inquiry.board.steps) {
      if (step.kind != BoardStep::Kind::kTurn) inquiry.suggest(step.event, why);
    }
  };
  const bool was_set_after_a_move =
      !inquiry.board.steps.empty() && maker > inquiry.board.steps.back().event;
  if (right && !was_set_after_a_move) {
    suggest_moves({"place.moved_but_false"});
  }
  inquiry.suggest(maker, {right ? "place.did" : "place.did_with_no_change",
                          {{"action", dated_action_of(*maker)}}});
  suggest_guard(inquiry, *maker);
  if (!right) suggest_moves({"place.idle_move"});
}

void inquire_into_score(Inquiry& inquiry) {
  inquiry.state_board_steps();
  const std::string field = score_field(inquiry);
  const Score right = asserted(inquiry.wrong.right().score);
  Score score = inquiry.wrong.before.score();
  const Event* wrong_write = nullptr;
  const Event* last_write = nullptr;
  for (const Event& event : inquiry.run.events()) {
    if (event.kind != Kind::kWrite || event.site->name != field || !event.site->is_a_field)
      continue;
    // A field of another type, such as a double, is recorded with no value.
    const Score old_score = std::exchange(score, parse_integer(event.value).value_or(score));
    // Points are only ever added, so no later write could make up for either of these.
    const bool is_wrong =
        wrong_write == nullptr && (score > right || score < old_score) && score != right;
    inquiry.state(event, {"did.change_the_score", {{"old", old_score}, {"new", score}}}, is_wrong);
    if (is_wrong) wrong_write = &event;
    last_write = &event;
  }
  const bool is_untouched = last_write == nullptr && inquiry.wrong.actual.state.score == score;
  inquiry.remark({is_untouched ? "remark.score_untouched" : "remark.score",
                  {{"before", inquiry.wrong.before.score()}, {"right", right}}});
  inquire_into_leaks(inquiry, inquiry.run.events());
  inquiry.suggest(wrong_write, {"place.wrong_score"});
  if (wrong_write != nullptr) suggest_guard(inquiry, *wrong_write);
  inquiry.suggest(last_write, {"place.last_score"});
  if (last_write != nullptr) {
    Names points = last_write->site->reads;
    std::erase(points, field);
    inquiry.suggest(inquiry.run.origin_of(points, *last_write), {"place.chose_points"});
  }
  for (const BoardStep& step : inquiry.board.steps) {
    if (step.merges) inquiry.suggest(step.event, {"place.merged"});
  }
}

}  // namespace tiltcheck
