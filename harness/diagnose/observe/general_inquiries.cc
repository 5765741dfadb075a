// What may lie behind any kind of fault. The first is a field that still held a value from an
// earlier move or game when the code read it.
#include <algorithm>
#include <set>

#include "harness/diagnose/observe/inquiry.h"

namespace tiltcheck {
namespace {

using Kind = Event::Kind;

// Whether the field holds the score, the max score or the size, which are meant to last.
bool is_the_games_own_state(const Inquiry& inquiry, const std::string& field) {
  return std::ranges::any_of(inquiry.sites.all(), [&](const Site& site) {
    const Site* method = site.enclosing(Site::Kind::kMethod);
    return site.kind == Site::Kind::kReturn && site.reads_name(field) && method != nullptr &&
           (method->name == "score" || method->name == "maxScore" || method->name == "size");
  });
}

// Whether a value that `write` left behind could change what a later request does. A field
// that is false or null is as it would be in a new Model.
bool may_leak(const Inquiry& inquiry, const Event& write) {
  const Site* method = write.site->enclosing(Site::Kind::kMethod);
  const bool sets_up_the_game = method == nullptr || method->name == "<init>";
  return write.kind == Kind::kEarlierWrite && !sets_up_the_game && write.value != "false" &&
         write.value != "null" && !is_the_games_own_state(inquiry, write.site->name);
}

}  // namespace

void inquire_into_leaks(Inquiry& inquiry, Events events) {
  // The script's first request is its load, and its last is the one that went wrong.
  const Script& script = inquiry.wrong.script;
  const int requests_since_load = static_cast<int>(script.size()) - 1;
  std::set<std::string> seen;
  for (const Event& event : events) {
    if (event.kind != Kind::kReach) continue;
    for (const std::string& name : event.site->reads) {
      const bool resets_it =
          event.site->call_of("fill") != nullptr || event.site->call_of("clear") != nullptr;
      if (!seen.insert(name).second || resets_it) continue;
      const Event* write = inquiry.run.last_write(name, event);
      if (write == nullptr || !may_leak(inquiry, *write)) continue;

      const bool is_of_another_model = write->requests_ago > requests_since_load;
      // If the failure needs no earlier game, what an earlier game wrote is not its cause.
      if (is_of_another_model && inquiry.wrong.repeats_alone) continue;
      const auto since =
          std::span(script).last(std::min<std::size_t>(write->requests_ago, script.size()));
      const bool outlived_clear = std::ranges::count(since, "new_game\n", &Exchange::request) > 0;
      const Message when = {is_of_another_model || outlived_clear ? "when.earlier_game"
                                                                  : "when.earlier_move"};
      inquiry.state(
          *write, {write->value_is_an_object() ? "did.set_a_field_to_an_object" : "did.set_a_field",
                   {{"name", name}, {"value", write->value}, {"when", when}}});
      inquiry.state(event, {"did.read_an_old_value", {{"name", name}}});
      inquiry.suggest(write, {"place.wrote_the_field", {{"name", name}, {"when", when}}});
      if (outlived_clear) {
        inquiry.suggest(inquiry.sites.find(Site::Kind::kMethod, "clear"),
                        {"place.did_not_reset", {{"name", name}}});
      }
      inquiry.suggest(&event, {"place.read_the_field", {{"name", name}}});
    }
  }
}

bool inquire_into_identity(Inquiry& inquiry, Events events) {
  const Event* comparison = last_event(events, [](const Event& event) {
    return event.kind == Kind::kComparison && event.value.starts_with("Tile(") &&
           event.value == event.other_value;
  });
  if (comparison == nullptr) return false;
  inquiry.state(*comparison, {"did.compare_objects"}).is_decisive = true;
  inquiry.remark({"remark.objects_and_values"});
  inquiry.suggest(comparison, {"place.compared_objects"});
  return true;
}

void inquire_into_fixed_size(Inquiry& inquiry, Events events) {
  const int size = inquiry.wrong.before.board().width();
  if (size == Board().width()) return;
  // One place is left for the other evidence, in case the number has nothing to do with the size.
  std::size_t places_left = Observation::kMostPlaces - 1;
  const auto consider = [&](const Site* site) {
    // These are the size of the usual board, and its last index.
    for (const char* number : {"4", "3"}) {
      if (site == nullptr || places_left == 0 || !site->reads_name(number)) continue;
      if (inquiry.suggest(site, {"place.fixed_size", {{"number", number}, {"size", size}}})) {
        --places_left;
      }
    }
  };
  // The latest come first, as they are nearest to what went wrong.
  for (std::size_t i = events.size(); i-- > 0;) {
    if (events[i].site == nullptr || events[i].kind == Event::Kind::kEarlierWrite) continue;
    consider(events[i].site);
    for (const std::string& name : events[i].site->reads) {
      consider(inquiry.sites.find(Site::Kind::kField, name));
    }
  }
}

}  // namespace tiltcheck
