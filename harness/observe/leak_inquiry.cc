// A field that still held a value from an earlier move or game when the code read it.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/observe/inquiry.h"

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
      const char* when =
          is_of_another_model || outlived_clear ? "in an earlier game" : "before this move";
      const std::string value = write->value_is_an_object() ? "" : " to " + write->value;
      inquiry.state(*write, fmt::format("set the field {}{}, {}", name, value, when));
      inquiry.state(event, fmt::format("read {}, which still had that old value", name));
      inquiry.suggest(write, fmt::format("This last wrote {}, {}.", name, when));
      if (outlived_clear) {
        inquiry.suggest(inquiry.sites.find(Site::Kind::kMethod, "clear"),
                        fmt::format("This began a new game, and did not write {}.", name));
      }
      inquiry.suggest(&event, fmt::format("This read the old value of {}.", name));
    }
  }
}

}  // namespace tiltcheck
