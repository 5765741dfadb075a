#include "harness/diagnose/hunt/audit.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/diagnose/generate/generators.h"
#include "harness/diagnose/hunt/shrink.h"
#include "harness/judge/symptom.h"
#include "harness/judge/trial.h"

namespace tiltcheck {
namespace {

// That catches the fault which `engine` has.
std::optional<Scenario> smallest_case_in(const Scope& scope, Subject& engine) {
  // The rarest known fault shows within a few thousand scenarios.
  constexpr int kMostScenarios = 20000;
  // Shrinking can end at a case that is not the smallest, so it starts from several.
  constexpr std::size_t kStartingPoints = 8;
  const SameFault any_failure = [](const Failures& all) { return std::vector(all.size(), true); };
  ScenarioStream stream(1, scope);
  std::vector<Scenario> cases;
  for (int i = 0; i < kMostScenarios && cases.size() < kStartingPoints; ++i) {
    if (const auto failure = judge(stream.next(), engine, Standard::kRules).failure) {
      cases.push_back(case_for(*shrink(failure, engine, scope, any_failure)));
    }
  }
  if (cases.empty()) return {};
  return *std::ranges::min_element(cases, {}, complexity_of);
}

// A student who writes only the tilt of an array has no predicate that could throw, and no score
// that a merge could depend on.
Variation as_a_tilt_of_an_array(Variation variation) {
  variation.empty_space_exists = nullptr;
  variation.max_tile_exists = nullptr;
  variation.move_exists = nullptr;
  variation.game_over = nullptr;
  if (variation.merges) {
    variation.merges = [merges = variation.merges](Meeting meeting) {
      meeting.score_before = 0;
      return merges(meeting);
    };
  }
  return variation;
}

class EditionEngine final : public Engine {
 public:
  EditionEngine(const Edition& edition, const Variation& variation)
      : edition_(edition),
        variation_(edition.has_model() ? variation : as_a_tilt_of_an_array(variation)),
        engine_(make_wrong_engine(variation_)) {}

  State load(const Start& start) override {
    const bool is_uncounted = !edition_.counts_score_of_finished_board && start.game().over();
    tells_max_score_ = edition_.has_max_score && !is_uncounted;
    return visible_part(engine_->load(start));
  }
  State tilt(Side side) override { return visible_part(engine_->tilt(side)); }
  State spawn(const Spawn& spawn) override { return visible_part(engine_->spawn(spawn)); }
  State new_game() override { return visible_part(engine_->new_game()); }

 private:
  State visible_part(State state) const {
    if (!edition_.has_model()) return {state.board};
    if (!edition_.tilt_returns_changed) state.changed.reset();
    if (!tells_max_score_) state.max_score.reset();
    return state;
  }

  const Edition& edition_;
  Variation variation_;  // `engine_` refers to it.
  std::unique_ptr<Engine> engine_;
  bool tells_max_score_ = false;
};

}  // namespace

Audit::Audit(const Edition* edition) {
  for (const Fault& fault : known_faults()) {
    uncaught_.push_back(
        {&fault,
         EngineSubject(edition == nullptr ? make_wrong_engine(fault.variation)
                                          : make_wrong_engine_of(*edition, fault.variation))});
  }
}

void Audit::add(const Scenario& scenario) {
  std::erase_if(uncaught_, [&](WrongSubject& wrong) {
    return judge(scenario, wrong.engine).failure != nullptr;
  });
}

std::vector<const Fault*> Audit::missed() const {
  return transformed(uncaught_, &WrongSubject::fault);
}

Scenario smallest_case_for(const Fault& fault) {
  EngineSubject engine(make_wrong_engine(fault.variation));
  // Most faults show on the course's board. Some need another size, or play beyond the course.
  for (const Scope& scope :
       {Scope(), ScopeRequest{"3,5"}.resolve(nullptr), Scope{.extended = true}}) {
    if (std::optional<Scenario> found = smallest_case_in(scope, engine)) return *found;
  }
  throw std::logic_error(fmt::format("no case catches the fault {}", fault.id));
}

std::optional<Scenario> smallest_case_for(const Fault& fault, const Edition& edition) {
  EngineSubject engine(make_wrong_engine_of(edition, fault.variation));
  const Scope demanded = ScopeRequest().resolve(&edition);
  // A fault that can show does so in the probes, which are far quicker than a search in vain.
  const auto fails = [&](const Scenario& probe) {
    return judge(probe, engine, Standard::kRules).failure != nullptr;
  };
  if (std::ranges::none_of(ScenarioStream::probes(demanded), fails)) return {};
  // Every edition demands the usual size, so a case of that size comes first.
  if (std::optional<Scenario> found = smallest_case_in(Scope(), engine)) return found;
  return smallest_case_in(demanded, engine);
}

std::unique_ptr<Engine> make_wrong_engine_of(const Edition& edition, const Variation& variation) {
  return std::make_unique<EditionEngine>(edition, variation);
}

}  // namespace tiltcheck
