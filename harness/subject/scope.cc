#include "harness/subject/scope.h"

#include <algorithm>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/subject/traits.h"

namespace tiltcheck {
namespace {

// Whether the scenario has what a game on a square board that ends at `goal` never has.
bool goes_beyond(Goal goal, const Scenario& scenario) {
  const Tile largest = goal.value_or(kLargestUsualTile);
  Game game = scenario.start.game();
  if (game.board().width() != game.board().height()) return true;
  for (const Step& step : scenario.steps) {
    const Tile highest = game.board().highest();
    const bool tilts_after_a_win = highest == goal && step.side && !step.new_game;
    if (highest > largest || tilts_after_a_win) return true;
    begin_step(game, step);
    if (!step.spawn) continue;
    if (max_tile_exists(game.board(), goal)) return true;
    game.spawn(*step.spawn);
  }
  return game.board().highest() > largest;
}

}  // namespace

Scope Scope::everything() { return ScopeRequest{"all", true}.resolve(nullptr); }

bool Scope::admits(const Scenario& scenario) const {
  const Board& board = scenario.start.board;
  // A board that is not square is beyond the course, so `extended` alone decides about it.
  if (board.width() == board.height() && !sizes.contains(board.width())) return false;

  if (north_only && std::ranges::any_of(scenario.steps, &Step::tilts_other_than_north))
    return false;
  if (extended) return true;
  const bool has_a_fit_goal =
      scenario.start.goal == kStandardGoal || scenario.start.goal == own_goal;
  return has_a_fit_goal && !goes_beyond(own_goal, scenario);
}

Scope ScopeRequest::resolve(const Edition* edition) const {
  if (sizes.empty() && edition == nullptr) return {.extended = extended};
  if (sizes.empty()) return {parse_sizes(edition->required_sizes), extended};
  return {parse_sizes(sizes), extended};
}

Scope ScopeRequest::resolve_for(const Subject& subject) const {
  Scope scope = resolve(subject.traits().edition);
  const Traits& traits = subject.traits();
  if (sizes.empty() && traits.sizes) scope.sizes = *traits.sizes;
  if (traits.goal) scope.own_goal = *traits.goal;
  return scope;
}

bool is_beyond_the_course(const Scenario& scenario) {
  return scenario.start.goal != kStandardGoal || goes_beyond(kStandardGoal, scenario);
}

bool plays(const Traits& traits, const Board& board) {
  return !traits.sizes ||
         (board.width() == board.height() && traits.sizes->contains(board.width()));
}

std::set<int> parse_sizes(std::string_view list) {
  if (lowercase(list) == "all") return parse_sizes("1-64");
  std::set<int> sizes;
  std::string_view rest = list;
  do {
    std::string_view range = trim(take_until(rest, ','));
    const bool is_one_size = !contains(range, "-");
    // What is not a number becomes 0, which is refused below.
    const std::int64_t first = parse_integer(take_until(range, '-')).value_or(0);
    const std::int64_t last = is_one_size ? first : parse_integer(range).value_or(0);
    if (first < 1 || last < first || last > Board::kMaxSize) {
      throw BadInput("it takes `all` or sizes from 1 to 64, as in 3,5-8; not " + cited(list));
    }
    for (auto size = static_cast<int>(first); size <= last; ++size) sizes.insert(size);
  } while (!rest.empty());
  return sizes;
}

}  // namespace tiltcheck
