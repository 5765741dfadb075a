#include "harness/diagnose/observe/edit_search.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <set>
#include <tuple>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/diagnose/observe/sites.h"

namespace tiltcheck {
namespace {

// Of one search. That is about a second of Java's time, and most need a fifth of it.
constexpr std::size_t kMostRequests = 150'000;
// Code that sleeps, or runs out of memory, in each tilt would take many minutes over so many.
constexpr Seconds kMostTime = 15;
// With more, an edit would be no sign of where the bug is.
constexpr std::size_t kMostEdits = Observation::kMostPlaces;
// An edit is tried on so many passing cases, and so many failing ones, before it gets them all.
constexpr std::size_t kPassingSampled = 192;
constexpr std::size_t kFailingSampled = 48;

// As the Java class Edits names them. The first are the likeliest to be what a person would do.
constexpr std::array<std::string_view, 19> kKinds = {
    "identity",      "jump",      "comparison",    "missing_jump",
    "order",         "update",    "unused_result", "side",
    "operator",      "reset",     "direction",     "number",
    "missing_guard", "truth",     "variable",      "missing_statement",
    "deletion",      "condition", "sequence"};

using Scripts = std::vector<const Script*>;
using Switches = std::vector<std::size_t>;  // Indexes of edits.

Scripts even_sample(const Scripts& scripts, std::size_t most) {
  Scripts sample;
  for (std::size_t i = 0; i < std::min(most, scripts.size()); ++i)
    sample.push_back(scripts[i * scripts.size() / std::min(most, scripts.size())]);
  return sample;
}

class Search {
 public:
  Search(std::span<const SmallEdit> edits, std::span<const Place> suspects, CopyProcess& copy)
      : edits_(edits), ranked_(edits.size()), copy_(copy), deadline_(copy.now() + kMostTime) {
    const auto rank_of = [&](std::size_t index) {
      const SmallEdit& edit = edits[index];
      const auto suspect = std::ranges::find_if(suspects, [&](const Place& place) {
        return place.line.file->path == edit.line.file->path &&
               std::abs(place.line.number - edit.line.number) <= 1;
      });
      return std::tuple(suspect == suspects.end(), std::ranges::find(kKinds, edit.kind), suspect);
    };
    std::iota(ranked_.begin(), ranked_.end(), 0);
    std::ranges::stable_sort(ranked_, {}, rank_of);
  }

  Repair run(const Script& shown, std::span<const Script> task) {
    Scripts all = {&shown};
    for (const Script& script : task) all.push_back(&script);
    failing_ = failing_with({}, all);
    // A failure that this copy does not repeat cannot be mended in it.
    if (failing_.empty() || failing_[0] != &shown) return {};
    Repair repair;
    while (!failing_.empty() && chosen_.size() < kMostEdits && add_an_edit(all))
      repair.edits.push_back(&edits_[chosen_.back()]);
    repair.passes_the_task = failing_.empty();
    return repair;
  }

 private:
  void send(const Switches& switches, const Scripts& scripts) {
    copy_.send(fmt::format("edit{}{}\n", switches.empty() ? "" : " ", fmt::join(switches, " ")));
    for (const Script* script : scripts) {
      for (const Exchange& exchange : *script) copy_.send(exchange.request);
      requests_ += script->size();
    }
  }

  // Reads the replies to one send(), and returns the scripts that failed.
  Scripts receive(const Scripts& scripts) {
    copy_.next_reply();
    Scripts failed;
    for (const Script* script : scripts) {
      if (copy_.now() > deadline_) throw StartError("too slow to be searched");
      bool has_failed = false;
      for (const Exchange& exchange : *script) {
        const std::string_view reply = copy_.next_reply();
        has_failed = has_failed || exchange.fault_in(parse_reply(reply)).has_value();
      }
      if (has_failed) failed.push_back(script);
    }
    return failed;
  }

  Scripts failing_with(const Switches& switches, const Scripts& scripts) {
    send(switches, scripts);
    return receive(scripts);
  }

  Switches with(std::size_t edit) const {
    Switches switches = chosen_;
    switches.push_back(edit);
    return switches;
  }

  bool has_work_left() const { return requests_ < kMostRequests; }

  // Those that make the first failing case pass, which most do not.
  Switches candidates() {
    const Scripts guide = {failing_[0]};
    Switches tried;
    for (const std::size_t edit : ranked_) {
      if (!has_work_left()) break;
      send(with(edit), guide);
      tried.push_back(edit);
    }
    Switches passing;
    for (const std::size_t edit : tried) {
      if (receive(guide).empty()) passing.push_back(edit);
    }
    return passing;
  }

  // Whether the edit spoils none of `passing`. A case that it does spoil moves to the front, as it
  // is likely to be spoilt by the next edit too.
  bool spoils_none(std::size_t edit, Scripts& passing) {
    for (std::size_t start = 0, count = 2; start < passing.size(); start += count, count *= 4) {
      const auto part = std::span(passing).subspan(start, std::min(count, passing.size() - start));
      const Scripts spoilt = failing_with(with(edit), {part.begin(), part.end()});
      if (spoilt.empty()) continue;
      const auto first = std::ranges::find(passing, spoilt[0]);
      std::rotate(passing.begin(), first, first + 1);
      return false;
    }
    return true;
  }

  // Chooses the edit that mends the most, of those that spoil nothing. False if there is none.
  bool add_an_edit(const Scripts& all) {
    const std::set<const Script*> failing(failing_.begin(), failing_.end());
    Scripts passing = all;
    std::erase_if(passing, [&](const Script* script) { return failing.contains(script); });
    Scripts passing_sample = even_sample(passing, kPassingSampled);
    const Scripts failing_sample = even_sample(failing_, kFailingSampled);
    const auto is_sound = [&](std::size_t edit) {
      if (spoils_none(edit, passing)) return true;
      passing_sample.insert(passing_sample.begin(), passing[0]);
      return false;
    };
    std::vector<std::pair<std::size_t, std::size_t>> partial;  // How many stay wrong, and the edit.
    for (const std::size_t edit : candidates()) {
      if (!has_work_left()) break;
      if (!spoils_none(edit, passing_sample)) continue;
      std::size_t left = failing_with(with(edit), failing_sample).size();
      if (left == 0) {
        Scripts rest = failing_;
        if (spoils_none(edit, rest)) {
          if (is_sound(edit)) return choose(edit, {});
          continue;
        }
      }
      partial.emplace_back(left, edit);
    }
    std::ranges::stable_sort(partial, {}, &std::pair<std::size_t, std::size_t>::first);
    for (const auto& [left, edit] : partial) {
      if (has_work_left() && spoils_none(edit, passing_sample) && is_sound(edit))
        return choose(edit, failing_with(with(edit), failing_));
    }
    return false;
  }

  bool choose(std::size_t edit, Scripts still_failing) {
    chosen_.push_back(edit);
    failing_ = std::move(still_failing);
    return true;
  }

  std::span<const SmallEdit> edits_;
  Switches ranked_;
  CopyProcess& copy_;
  Seconds deadline_;
  Switches chosen_;
  Scripts failing_;  // With those.
  std::size_t requests_ = 0;
};

}  // namespace

std::vector<SmallEdit> edits_of(const RewrittenCopy& copy) {
  std::vector<SmallEdit> edits;
  for (std::string_view row : split(copy.table, '\n')) {
    const std::string_view kind = take_until(row, '\t');
    const std::size_t file = observed_number(take_until(row, '\t'));
    if (std::ranges::count(kKinds, kind) == 0 || file >= copy.files.size())
      throw BadInput(cited(kind) + " is no edit of a known file");
    edits.push_back({std::string(kind), {copy.files[file], observed_number(row)}});
  }
  return edits;
}

Repair search_for_a_repair(const Script& shown, std::span<const Script> task,
                           std::span<const SmallEdit> edits, std::span<const Place> suspects,
                           CopyProcess& copy) {
  try {
    if (!copy.is_running()) copy.start();
    return Search(edits, suspects, copy).run(shown, task);
  } catch (const Error&) {
    copy.stop();
    return {};
  }
}

std::vector<Place> places_of(const Repair& repair, bool has_a_task) {
  std::vector<Place> places;
  // Of a repair that is not whole, the later edits are about other cases than the shown one.
  std::span<const SmallEdit* const> told = repair.edits;
  if (!repair.passes_the_task && !told.empty()) told = told.first(1);
  for (const SmallEdit* edit : told) {
    const auto is_its_line = [&](const Place& place) {
      return place.line.link() == edit->line.link();
    };
    if (std::ranges::none_of(places, is_its_line))
      places.push_back({edit->line, {"edit." + edit->kind}});
  }
  for (Place& place : places) {
    place.is_confirmed = repair.passes_the_task && places.size() == 1;
    const char* key = place.is_confirmed       ? (has_a_task ? "proof.task" : "proof.all")
                      : repair.passes_the_task ? "proof.with_others"
                                               : "proof.case";
    place.why = {
        key, {{"line", place.line.number}, {"count", repair.edits.size()}, {"kind", place.why}}};
  }
  return places;
}

}  // namespace tiltcheck
