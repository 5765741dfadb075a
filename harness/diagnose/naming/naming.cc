#include "harness/diagnose/naming/naming.h"

#include <algorithm>
#include <compare>
#include <map>
#include <set>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

namespace tiltcheck {
namespace {

using Fit = Trace::Fit;
// Indexes of probes.
using Probes = std::set<std::size_t>;

// How many probes must agree. The rarest known fault shows in about a dozen.
constexpr std::size_t kLeastAgreeing = 8;
// With fewer, a fault that shows toward every side could miss one by chance.
constexpr std::size_t kLeastAgreeingToNameSides = 30;
// Where the code is wrong at the same step as the engine, it must mostly be wrong in the same way.
// A second bug accounts for the rest.
constexpr double kLeastShareAlike = 2.0 / 3;
// Two bugs can cancel out, so even a fault that is always there may be missing from a few probes.
constexpr double kMostShareDisproving = 0.02;
// A rival counts if it explains this share of a fault's probes, and at least so many others.
constexpr double kShareThatARivalExplains = 0.5;
constexpr std::size_t kLeastSurplusOfARival = 4;
// Running every engine on every probe would take seconds. So an engine is run on all of them only
// if it fits one of a sample of the wrong ones.
constexpr std::size_t kSampleSize = 96;

double share(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

std::size_t count_common(const Probes& a, const Probes& b) {
  return std::ranges::count_if(a, [&](std::size_t probe) { return b.contains(probe); });
}

// The comparison with whichever of the forms fits best.
Trace::Comparison compare_to_trace(const NamedFault& candidate, const Trace& trace) {
  Trace::Comparison best;
  for (const Variation* form : candidate.forms) {
    Trace::Comparison next = trace.compare_with(*form, candidate.value);
    if (next.fit < best.fit ||
        (next.fit == best.fit && next.disproofs.size() > best.disproofs.size()))
      best = std::move(next);
    if (best.fit == Fit::kAgrees) break;
  }
  return best;
}

bool is_alike(Fit fit) { return fit == Fit::kAgrees || fit == Fit::kPartly; }

// A fault in one form; or, if it claims only to happen sometimes, in any mix of its forms.
std::vector<NamedFault> all_candidates(Symptom value) {
  std::vector<NamedFault> candidates;
  for (const Fault& fault : known_faults()) {
    candidates.push_back({&fault, value, {&fault.variation}});
    // If the other forms need proof, the first must be able to stand without them.
    const bool has_forms_to_prove = fault.tiles_that_prove_it && !fault.other_forms.empty();
    if (has_forms_to_prove) candidates.push_back({&fault, value, {&fault.variation}});
    for (const Variation& form : fault.other_forms) {
      if (fault.claim == Claim::kAlways) candidates.push_back({&fault, value});
      candidates.back().forms.push_back(&form);
    }
  }
  return candidates;
}

// What some probes say of a candidate.
struct Tally {
  Probes alike;                // The code goes wrong in these as the engine does, at least in part.
  std::size_t partly = 0;      // How many of those are alike only in part.
  std::size_t differing = 0;   // Probes in which both go wrong at one step, in different ways.
  std::size_t disproving = 0;  // Steps at which only the engine goes wrong.

  void add(std::size_t probe, Fit fit) {
    if (is_alike(fit)) alike.insert(probe);
    if (fit == Fit::kPartly) ++partly;
    if (fit == Fit::kDiffers) ++differing;
  }

  std::size_t tested() const { return alike.size() + differing + disproving; }

  bool bears_out(Claim claim) const {
    if (share(alike.size(), alike.size() + differing) < kLeastShareAlike) return false;
    return claim == Claim::kSometimes ||
           share(disproving + partly, tested()) <= kMostShareDisproving;
  }
};

// A candidate that has been run on every probe.
struct Tested {
  NamedFault named;
  Probes alike;          // All that it fits, whether or not its claim holds there.
  Probes explained;      // Those in the groups of probes where its claim holds.
  double closeness = 0;  // The share of its own wrong answers that the implementation gives too.
};

// Code often has a branch for each side, and a bug in only some. So a fault of the tiles is judged
// side by side, unless it is about the sides themselves. One about the size is judged size by size.
bool is_judged_by_side(const NamedFault& candidate) {
  return candidate.value == Symptom::kBoard && candidate.fault->topic == Topic::kOther;
}

// The steps that are tallied together: those toward one side, those on one size, or all the rest.
struct ProbeGroup {
  std::optional<Side> side;
  std::optional<int> size;

  auto operator<=>(const ProbeGroup&) const = default;
};

ProbeGroup group_of(const NamedFault& candidate, const Trace& probe, std::optional<Side> side) {
  if (candidate.fault->topic == Topic::kSize) return {.size = probe.scenario().start.board.width()};
  return {.side = is_judged_by_side(candidate) ? side : std::nullopt};
}

Tested test(const NamedFault& candidate, std::span<const Trace> probes) {
  std::map<ProbeGroup, Tally> groups;
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const auto [fit, side, disproofs] = compare_to_trace(candidate, probes[i]);
    if (fit != Fit::kSilent) groups[group_of(candidate, probes[i], side)].add(i, fit);
    for (const std::optional<Side> at : disproofs)
      ++groups[group_of(candidate, probes[i], at)].disproving;
  }

  Tested tested{candidate};
  std::size_t tested_probes = 0;
  std::vector<Side> sides;
  bool is_right_toward_a_side = false;
  for (const auto& [group, tally] : groups) {
    tested.alike.insert(tally.alike.begin(), tally.alike.end());
    tested_probes += tally.tested();
    const bool holds = tally.bears_out(candidate.fault->claim);
    if (holds) tested.explained.insert(tally.alike.begin(), tally.alike.end());
    if (!group.side) continue;
    if (!tally.alike.empty()) sides.push_back(*group.side);
    is_right_toward_a_side |=
        tally.alike.empty() && tally.differing == 0 && tally.disproving >= kLeastAgreeing;
  }
  tested.closeness = share(tested.alike.size(), tested_probes);
  // What goes wrong with no tilt is in code that takes no side, whichever tilts lead there.
  const bool shows_without_a_tilt = !groups[ProbeGroup()].alike.empty();
  if (is_right_toward_a_side && !shows_without_a_tilt &&
      tested.alike.size() >= kLeastAgreeingToNameSides)
    tested.named.only_toward = sides;
  return tested;
}

class Namer {
 public:
  Namer(std::span<const Trace> probes, Symptom value)
      : probes_(probes), value_(value), untested_(all_candidates(value)) {
    for (std::size_t i = 0; i < probes.size(); ++i) {
      if (probes[i].first_wrong(value)) wrong_.insert(i);
    }
  }

  std::vector<NamedFault> name() {
    // A frequent bug fills the first sample, so a rare one needs a sample of what is left.
    while (test_those_that_fit_a_sample()) {
    }
    std::vector<NamedFault> named;
    Probes left = wrong_;
    while (const Tested* best = best_for(left)) {
      named.push_back(best->named);
      for (const std::size_t probe : best->alike) left.erase(probe);
    }
    return named;
  }

 private:
  // Whether it explains enough probes, and one of them has few enough tiles to prove it if the
  // fault asks for that; see Fault::tiles_that_prove_it.
  bool is_supported(const Tested& tested) const {
    const Fault& fault = *tested.named.fault;
    const bool is_first_form_alone = !fault.other_forms.empty() && tested.named.forms.size() == 1;
    const std::optional<int> most_tiles =
        is_first_form_alone ? std::nullopt : fault.tiles_that_prove_it;
    const auto proves_it = [&](std::size_t probe) {
      const Scenario& scenario = probes_[probe].scenario();
      return scenario.steps.size() == 1 &&
             std::cmp_less_equal(scenario.start.board.tile_count(), asserted(most_tiles));
    };
    return tested.explained.size() >= kLeastAgreeing &&
           (!most_tiles || std::ranges::any_of(tested.explained, proves_it));
  }

  // The wrong probes that no supported candidate explains.
  Probes unexplained() const {
    Probes left = wrong_;
    for (const Tested& tested : tested_) {
      if (!is_supported(tested)) continue;
      for (const std::size_t probe : tested.explained) left.erase(probe);
    }
    return left;
  }

  // Tests each candidate that fits one of a sample of the unexplained probes, and returns whether
  // any did. The probes are in random order, so the first few are a fair sample.
  bool test_those_that_fit_a_sample() {
    std::vector<std::size_t> sample;
    for (const std::size_t probe : unexplained()) {
      if (sample.size() < kSampleSize) sample.push_back(probe);
    }
    const std::size_t before = tested_.size();
    std::erase_if(untested_, [&](const NamedFault& candidate) {
      const auto fits = [&](std::size_t probe) { return candidate.explains(probes_[probe]); };
      if (std::ranges::none_of(sample, fits)) return false;
      tested_.push_back(test(candidate, probes_));
      return true;
    });
    return tested_.size() > before;
  }

  // A true-or-false answer, or the class of an error, fits any cause. So each such wrong answer is
  // a rival by itself: "the code gives this answer wrongly, for no known reason".
  std::vector<Probes> rivals_without_engines() const {
    std::map<std::variant<bool, Thrown::Kind>, Probes> by_answer;
    for (const std::size_t probe : wrong_) {
      const Reply& reply = probes_[probe].reply(asserted(probes_[probe].first_wrong(value_)));
      if (reply.kind == Reply::Kind::kError) {
        by_answer[reply.thrown->kind].insert(probe);
      }
      const State answer = part_of(reply.state, value_);
      for_each_fact([&](std::string_view /*name*/, auto fact) {
        if constexpr (std::is_same_v<decltype(fact), std::optional<bool> State::*>) {
          if (const std::optional<bool>& given = answer.*fact) by_answer[*given].insert(probe);
        }
      });
    }
    return transformed(by_answer, [](const auto& entry) { return entry.second; });
  }

  // Whether the code mostly behaves as a fault that mimics this one, and that leaves too little to
  // explain. A further bug may keep the mimic from being named, but it still accounts for the
  // probes.
  bool is_mimicked(const Tested& tested) const {
    return std::ranges::any_of(tested_, [&](const Tested& other) {
      return other.named.fault->mimics == tested.named.fault->id &&
             other.closeness >= kLeastShareAlike &&
             tested.explained.size() - count_common(tested.explained, other.alike) < kLeastAgreeing;
    });
  }

  bool has_rival(const Tested& tested, const Probes& unexplained_probes) const {
    const auto is_rival = [&](const Probes& fitted) {
      return share(count_common(tested.explained, fitted), tested.explained.size()) >=
                 kShareThatARivalExplains &&
             count_common(unexplained_probes, fitted) >= kLeastSurplusOfARival;
    };
    const auto is_rival_engine = [&](const Tested& other) {
      return &other != &tested && is_rival(other.alike);
    };
    // Code that assumes a size goes wrong on other sizes in more ways than any engine can follow.
    if (tested.named.fault->topic == Topic::kSize) return false;
    return is_mimicked(tested) || std::ranges::any_of(tested_, is_rival_engine) ||
           std::ranges::any_of(rivals_without_engines(), is_rival);
  }

  // The candidate that explains most of `left`; of equals, the closest, and then the earliest.
  const Tested* best_for(const Probes& left) const {
    const Probes unexplained_probes = unexplained();
    const auto rank = [&](const Tested& tested) {
      const auto place_in_table = tested.named.fault - known_faults().data();
      return std::tuple(count_common(tested.explained, left), tested.closeness, -place_in_table);
    };
    const Tested* best = nullptr;
    for (const Tested& tested : tested_) {
      if (!is_supported(tested) || count_common(tested.explained, left) < kLeastAgreeing) continue;
      if ((best == nullptr || rank(tested) > rank(*best)) && !has_rival(tested, unexplained_probes))
        best = &tested;
    }
    return best;
  }

  std::span<const Trace> probes_;
  Symptom value_;
  Probes wrong_;
  std::vector<NamedFault> untested_;
  std::vector<Tested> tested_;
};

// One bug gets one name, so a fault that is named takes over the engines of its special cases.
std::vector<NamedFault> without_special_cases(std::vector<NamedFault> named) {
  for (auto special = named.begin(); special != named.end();) {
    const auto general = std::ranges::find_if(named, [&](const NamedFault& other) {
      const bool covers_its_sides =
          other.only_toward.empty() || other.only_toward == special->only_toward;
      return other.fault->id == special->fault->special_case_of && covers_its_sides;
    });
    if (general == named.end()) {
      ++special;
      continue;
    }
    add_all(general->forms, special->forms);
    special = named.erase(special);
  }
  return named;
}

}  // namespace

bool NamedFault::explains(const Trace& trace) const {
  return is_alike(compare_to_trace(*this, trace).fit);
}

bool NamedFault::is_involved_in(const Trace& trace) const {
  const Fit fit = compare_to_trace(*this, trace).fit;
  return is_alike(fit) || fit == Fit::kDiffers;
}

std::vector<NamedFault> name_faults(std::span<const Trace> probes, Symptom value) {
  return without_special_cases(Namer(probes, value).name());
}

}  // namespace tiltcheck
