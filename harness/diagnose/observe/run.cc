#include "harness/diagnose/observe/run.h"

#include <algorithm>

namespace tiltcheck {
namespace {

using Kind = Event::Kind;

}  // namespace

Events Run::call_of(std::string_view method) const {
  const Event* enter = last_event(events_, [&](const Event& event) {
    return event.kind == Kind::kEnter && event.call == nullptr && event.site->name == method;
  });
  if (enter == nullptr) return {};
  const Events rest = events().subspan(enter - events_.data());
  const auto leave = std::ranges::find_if(
      rest, [&](const Event& event) { return event.kind == Kind::kLeave && event.call == enter; });
  // A run that was cut short may end inside the call.
  return leave == rest.end() ? rest : rest.first(leave - rest.begin() + 1);
}

const Event* Run::last_write(std::string_view variable, const Event& use) const {
  const Events before = events_before(events_, use);
  const Event* local = last_event(before, [&](const Event& event) {
    return event.kind == Kind::kWrite && event.site->name == variable && !event.site->is_a_field &&
           event.call == use.call;
  });
  // A parameter hides a field of the same name, even if it is never written.
  const bool is_a_parameter = use.call != nullptr && use.call->site->reads_name(variable);
  if (local != nullptr || is_a_parameter) return local;
  return last_event(before, [&](const Event& event) {
    return (event.kind == Kind::kWrite || event.kind == Kind::kEarlierWrite) &&
           event.site->name == variable && event.site->is_a_field;
  });
}

const Event* Run::result_among(const Names& names, const Event& event) const {
  const Event* last = last_event(events_before(events_, event), [&](const Event& earlier) {
    const bool begins_the_statement = earlier.kind == Kind::kReach && earlier.call == event.call;
    return begins_the_statement || (earlier.kind == Kind::kResult && earlier.call != nullptr &&
                                    earlier.call->call == event.call &&
                                    std::ranges::count(names, earlier.call->site->name + "()") > 0);
  });
  // `size()` only reports the size of the board, so its line is never the one to look at.
  const bool is_a_choice =
      last != nullptr && last->kind == Kind::kResult && last->call->site->name != "size";
  return is_a_choice ? last : nullptr;
}

const Event* Run::origin_of(const Names& names, const Event& use) const {
  // Of several variables, the one that was written last is taken. In `board.move(col, row, t)`,
  // that is usually the row, since the column is set once for a whole lane.
  const Event* latest = nullptr;
  for (const std::string& name : names) {
    const Event* origin = last_write(name, use);
    if (origin == nullptr && use.call != nullptr && use.call->caller != nullptr) {
      // If it is a parameter, its value comes from the caller's argument.
      const Names& parameters = use.call->site->reads;
      const std::size_t index = std::ranges::find(parameters, name) - parameters.begin();
      const Site::Call* call = use.call->caller->call_of(use.call->site->name);
      if (index < parameters.size() && call != nullptr && index < call->arguments.size()) {
        origin = origin_of(call->arguments[index], *use.call);
      }
    }
    if (origin != nullptr && (latest == nullptr || origin > latest)) latest = origin;
  }
  // A call in the expression itself is later than any variable's write.
  const Event* result = result_among(names, use);
  if (result == nullptr && latest != nullptr && latest->kind == Kind::kWrite) {
    result = result_among(latest->site->reads, *latest);
  }
  return result != nullptr ? result : latest;
}

const Event* Run::source_of_value(const Event& event) const {
  const Event* source = result_among(event.site->reads, event);
  if (source != nullptr && source->value == event.value) return source;
  source = nullptr;
  for (const std::string& name : event.site->reads) {
    const Event* write = last_write(name, event);
    if (write == nullptr || write->value != event.value) continue;
    if (source == nullptr || write > source) source = write;
  }
  return source;
}

const Event* Run::guard_of(const Event& event) const {
  if (event.site == nullptr || event.kind == Kind::kEarlierWrite) return nullptr;
  return last_event(events_before(events_, event), [&](const Event& earlier) {
    return earlier.kind == Kind::kTest && earlier.call == event.call &&
           earlier.site->parent == event.site->parent;
  });
}

}  // namespace tiltcheck
