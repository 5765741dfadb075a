// A call that gave no answer: it threw, or it never ended.
#include <algorithm>

#include "harness/diagnose/observe/inquiry.h"
#include "harness/diagnose/observe/run.h"
#include "harness/subject/thrown.h"

namespace tiltcheck {
namespace {

using Kind = Event::Kind;

// The frames that are in the student's own files, the innermost first.
std::vector<SourceLine> own_frames(const Thrown& thrown, const SiteTable& sites) {
  std::vector<SourceLine> lines;
  for (const Thrown::Frame& frame : thrown.frames) {
    // The skeleton's Model.tile only hands the call on to the Board.
    if (frame.method == "tile" && &frame != &thrown.frames.back()) continue;
    const auto site = std::ranges::find_if(sites.all(), [&](const Site& candidate) {
      return candidate.line.label().starts_with(frame.file + ":");
    });
    if (site != sites.all().end()) lines.push_back({site->line.file, frame.line});
  }
  return lines;
}

}  // namespace

void inquire_into_exception(Inquiry& inquiry) {
  const Run& run = inquiry.run;
  const Thrown& thrown = *inquiry.wrong.actual.thrown;
  const std::vector<SourceLine> frames = own_frames(thrown, inquiry.sites);
  // After an exception, all that is recorded is that its methods end.
  const Event* last = last_event(run.events(), [](const Event& event) {
    return event.kind != Kind::kLeave && event.kind != Kind::kBoard;
  });
  const bool saw_it_thrown = !run.is_cut_short() && last != nullptr && last->site != nullptr;

  const BoardSteps& board = inquiry.board;
  if (saw_it_thrown) {
    inquiry.state_board_steps();
    inquire_into_leaks(inquiry, run.events());
    inquire_into_fixed_size(inquiry, run.events());
    if (board.first_wrong) inquire_into_wrong_step(inquiry, board.steps[*board.first_wrong]);
  }
  if (frames.empty()) return;
  inquiry.state_last(
      {.line = frames[0],
       .what = {"did.throw", {{"type", thrown.type}}},
       .is_marked = !board.first_wrong,
       .values = saw_it_thrown ? values_at_the_throw(*last, run) : std::vector<Variable>()});
  // The frames of an overflowed stack only repeat each other.
  for (std::size_t i = 1; i < frames.size() && thrown.kind != Thrown::Kind::kStackOverflow; ++i) {
    inquiry.state_last({frames[i], {"did.call_what_threw"}});
  }
  inquiry.suggest(frames[0], {"place.threw", {{"type", thrown.type}}});
  if (!saw_it_thrown) return;
  if (const Event* origin = run.origin_of(last->site->reads, *last)) {
    inquiry.suggest(origin, origin->kind == Kind::kResult
                                ? Message{"place.returned_the_value", {{"value", origin->value}}}
                                : Message{"place.last_set", {{"name", origin->site->name}}});
  }
  if (frames.size() > 1) inquiry.suggest(frames[1], {"place.called_what_threw"});
}

void inquire_into_endless_loop(Inquiry& inquiry) {
  const Site& loop = *inquiry.run.endless_loop();
  // Tiles may have moved before the loop began.
  const Event* board = last_event(inquiry.run.events(),
                                  [](const Event& event) { return event.kind == Kind::kBoard; });
  const Event* test = last_event(inquiry.run.events(), [&](const Event& event) {
    return event.kind == Kind::kTest && event.site->parent == &loop;
  });
  inquiry.state_last(
      {.line = loop.line,
       .what = {"did.repeat_for_ever", {{"count", inquiry.run.rounds_of_endless_loop()}}},
       .is_marked = true,
       .board = board == nullptr ? Rows() : board->rows,
       .values = test == nullptr ? std::vector<Variable>() : values_behind(*test, inquiry.run)});
  inquiry.suggest(&loop, {"place.endless_loop"});
  // The events are those of its early rounds, which are as a rule like all the others.
  const auto is_inside = [&](const Event& event) {
    return event.site != nullptr && event.site->line.file == loop.line.file &&
           event.site->line.number > loop.line.number && event.site->line.number <= loop.last_line;
  };
  const Events events = inquiry.run.events();
  inquiry.suggest(last_event(events,
                             [&](const Event& event) {
                               return is_inside(event) && event.site->kind == Site::Kind::kJump;
                             }),
                  {"place.jump_in_the_loop"});
  inquiry.suggest(
      last_event(events,
                 [&](const Event& event) { return is_inside(event) && event.kind == Kind::kTest; }),
      {"place.check_in_the_loop"});
}

}  // namespace tiltcheck
