#include "harness/observe/inquiry.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "harness/judge/square_name.h"

namespace tiltcheck {
namespace {

// With fewer passing runs than this, nearly every line would seem to run only in failing ones.
constexpr int kFewestPassingRuns = 4;
// A line is offered only if the share of passing runs that reach it is below this part of the share
// of failing runs that do.
constexpr double kLargestShare = 0.75;

// A tilt ends by asking whether the game is over. The three methods that answer do other things on
// a wrong board than on a right one, but that is a result of the fault and not its cause.
bool only_reads_the_wrong_board(const Site& site, const WrongRun& wrong) {
  const Site* method = site.enclosing(Site::Kind::kMethod);
  if (wrong.symptom != Symptom::kBoard || method == nullptr) return false;
  return method->name == "emptySpaceExists" || method->name == "maxTileExists" ||
         method->name == "atLeastOneMoveExists";
}

}  // namespace

std::string action_of(const Event& event) {
  if (event.kind == Event::Kind::kResult)
    return "returned " + (event.value_is_an_object() ? "an object" : event.value);
  if (event.value_is_an_object()) return "set " + event.site->name;
  return fmt::format("set {} to {}", event.site->name, event.value);
}

Inquiry::Inquiry(const WrongRun& wrong_run, const Run& recorded, const SiteTable& table,
                 const Coverage& covered)
    : wrong(wrong_run),
      run(recorded),
      sites(table),
      coverage(covered),
      board(board_steps_of(recorded, wrong_run)) {}

Fact& Inquiry::state(const Event& event, std::string what, bool is_marked) {
  TILTCHECK_ASSERT(event.site != nullptr);
  return facts_.try_emplace(&event, Fact{event.site->line, std::move(what), is_marked})
      .first->second;
}

void Inquiry::state_board_steps() {
  for (const BoardStep& step : board.steps) {
    // Viewing the board from the north changes nothing, and most code does it.
    if (step.kind == BoardStep::Kind::kTurn && wrong.side == Side::kNorth &&
        !board.turn_not_undone) {
      continue;
    }
    Fact& fact = state(*step.event, step.what);
    fact.is_marked = board.first_wrong && &step == &board.steps[*board.first_wrong];
    fact.board = step.after;
    fact.squares = step.squares;
  }
}

bool Inquiry::suggest(const SourceLine& line, std::string why) {
  std::vector<Place>& places = observation_.places;
  // A line next to a place that is already listed adds nothing, as the reader will see both.
  const bool is_in_view = std::ranges::any_of(places, [&](const Place& place) {
    return place.line.file == line.file && std::abs(place.line.number - line.number) <= 1;
  });
  if (is_in_view || places.size() == Observation::kMostPlaces) return false;
  places.push_back({line, std::move(why)});
  return true;
}

bool Inquiry::suggest(const Site* site, std::string why) {
  return site != nullptr && suggest(site->line, std::move(why));
}

bool Inquiry::suggest(const Event* event, std::string why) {
  return event != nullptr && suggest(event->site, std::move(why));
}

void Inquiry::suggest_by_coverage(std::size_t count, double least_score) {
  if (coverage.passing_runs() < kFewestPassingRuns) return;
  const std::size_t most = observation_.places.size() + count;
  for (const Suspect& suspect : coverage.suspects(sites)) {
    const bool tells_them_apart = 1.0 * suspect.passing * coverage.failing_runs() <
                                  kLargestShare * suspect.failing * coverage.passing_runs();
    if (observation_.places.size() >= most || suspect.score < least_score) return;
    // Every right loop ends too, so that says only that nothing left it early.
    const bool ends_a_loop =
        suspect.outcome == false && suspect.site->parent->kind == Site::Kind::kLoop;
    if (!tells_them_apart || ends_a_loop || suspect.site->kind == Site::Kind::kMethod) continue;
    if (only_reads_the_wrong_board(*suspect.site, wrong)) continue;
    const std::string what =
        suspect.outcome ? fmt::format("A check on this line is {}", *suspect.outcome) : "This runs";
    suggest(suspect.site, fmt::format("{} in {} of {} failing cases, and {} of {} passing ones.",
                                      what, suspect.failing, coverage.failing_runs(),
                                      suspect.passing, coverage.passing_runs()));
  }
}

std::string Inquiry::name(Square square) const {
  return square_name(square, wrong.before.board(), *wrong.edition);
}

Observation Inquiry::finish() {
  for (auto& [event, fact] : facts_) observation_.facts.push_back(std::move(fact));
  observation_.facts.insert(observation_.facts.end(), last_facts_.begin(), last_facts_.end());
  return std::move(observation_);
}

}  // namespace tiltcheck
