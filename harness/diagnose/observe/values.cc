#include "harness/diagnose/observe/run.h"

#include <algorithm>
#include <utility>

namespace tiltcheck {
namespace {

using Kind = Event::Kind;

// Gathers variables with the values that they have just before `now`, in the call of `event`.
class ValueGatherer {
 public:
  ValueGatherer(const Run& run, const Event& event, const Event* now)
      : run_(run),
        event_(event),
        readings_(run.readings().begin(),
                  std::ranges::upper_bound(run.readings(), now, {}, &Reading::next)) {}

  std::vector<Variable> gather() {
    if (event_.site == nullptr || event_.kind == Kind::kEarlierWrite) return {};
    add_names_of(event_.kind == Kind::kEnter ? event_.caller : event_.site);
    for (const Event* write : std::exchange(writes_, {})) add_names_of(write->site);
    return std::move(values_);
  }

 private:
  // With those of the `if`s and the loops around it.
  void add_names_of(const Site* site) {
    for (; site != nullptr && site->kind != Site::Kind::kMethod; site = site->parent) {
      for (const std::string& name : site->reads) add(name);
    }
  }

  void add(const std::string& name) {
    if (std::ranges::count(values_, name, &Variable::name) > 0) return;
    const auto reading = std::ranges::find_if(
        readings_.rbegin(), readings_.rend(),
        [&](const Reading& it) { return it.site->name == name && it.call == event_.call; });
    if (reading == readings_.rend()) return;
    const Event* write = run_.last_write(name, event_);
    const bool is_an_array = reading->value.starts_with('[');
    const bool is_stale = write != nullptr && write >= reading->next;
    // A write to an array tells of only one element.
    if (is_stale && (is_an_array || write->value_is_an_object())) return;
    Variable& variable =
        values_.emplace_back(Variable{name, is_stale ? write->value : reading->value});
    if (write == nullptr && !reading->site->is_a_field) return follow_to_the_caller(variable);
    // The library, or code that is not watched, may have set it since.
    if (write == nullptr ||
        (is_an_array ? was_filled_after(*write) : write->value != variable.value))
      return;
    variable.set_at = write->site->line;
    if (write->call == event_.call && write->kind == Kind::kWrite) writes_.push_back(write);
  }

  bool was_filled_after(const Event& write) const {
    return std::any_of(&write, &event_, [&](const Event& later) {
      return later.site != nullptr && later.site->call_of("fill") != nullptr;
    });
  }

  void follow_to_the_caller(Variable& variable) const {
    const Event* call = event_.call;
    if (call == nullptr || call->caller == nullptr || !call->site->reads_name(variable.name))
      return;
    const Event* origin = run_.origin_of({variable.name}, event_);
    variable.was_passed =
        origin == nullptr || origin->kind != Kind::kWrite || origin->value != variable.value;
    variable.set_at = variable.was_passed ? call->caller->line : origin->site->line;
  }

  const Run& run_;
  const Event& event_;
  std::span<const Reading> readings_;
  std::vector<Variable> values_;
  std::vector<const Event*> writes_;  // That set those values in this call.
};

}  // namespace

std::vector<Variable> values_behind(const Event& event, const Run& run) {
  return ValueGatherer(run, event, &event).gather();
}

std::vector<Variable> values_at_the_throw(const Event& last, const Run& run) {
  return ValueGatherer(run, last, &last + 1).gather();
}

}  // namespace tiltcheck
