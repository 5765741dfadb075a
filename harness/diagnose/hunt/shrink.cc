#include "harness/diagnose/hunt/shrink.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "harness/base/lists.h"
#include "harness/judge/symptom.h"
#include "harness/judge/trial.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {
namespace {

// Candidates are sent together, and the rest are dropped once one of a batch fails.
constexpr std::size_t kBatch = 32;
// About a second of a Java solution's time.
constexpr std::size_t kMostTriesToShrink = 20000;
// Each of these costs a time-out or a restart.
constexpr std::size_t kMostTriesOfACrash = 60;
// Past these, trying each step or square by itself would take quadratic time for little gain.
constexpr std::size_t kMostStepsTriedSingly = 60;
constexpr std::size_t kMostSquaresTriedSingly = 100;

// Scenarios a little simpler than one, roughly the boldest first.
class Candidates {
 public:
  explicit Candidates(Scenario scenario) : scenario_(std::move(scenario)) {
    drop_steps();
    drop_tiles();
    lower_tiles();
    lower_scores();
    tidy();
  }

  std::vector<Scenario> list;

 private:
  Scenario& add() { return list.emplace_back(scenario_); }

  void drop_steps() {
    const std::vector<Step>& steps = scenario_.steps;
    Game game = scenario_.start.game();
    std::vector<Scenario> later_starts;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      play_step(game, steps[i]);
      const std::size_t left = steps.size() - i - 1;
      // Start again from the position with 0, 1, 2, 3, 4, 8, 16 and so on steps left.
      constexpr std::size_t kEveryCountUpTo = 4;
      if (left > kEveryCountUpTo && !std::has_single_bit(left)) continue;
      later_starts.push_back(
          {.start = Start::of(game),
           .steps = {steps.end() - static_cast<std::ptrdiff_t>(left), steps.end()}});
    }
    list.assign(later_starts.rbegin(), later_starts.rend());
    for (std::size_t i = 0; steps.size() <= kMostStepsTriedSingly && i < steps.size(); ++i) {
      std::vector<Step>& fewer = add().steps;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      if (steps[i].spawn) add().steps[i].spawn.reset();
    }
  }

  void clear_where(const std::function<bool(Square, Tile)>& condition) {
    Board& board = add().start.board;
    for (std::size_t i = 0; i < board.tiles().size(); ++i) {
      if (condition(board.square_at(i), board.tiles()[i])) board.tiles()[i] = Tile();
    }
  }

  void drop_tiles() {
    const Board& board = scenario_.start.board;
    for (int i = 0; i < std::max(board.width(), board.height()); ++i) {
      clear_where([i](Square square, Tile) { return square.col != i; });
      clear_where([i](Square square, Tile) { return square.row != i; });
      clear_where([i](Square square, Tile) { return square.col == i; });
      clear_where([i](Square square, Tile) { return square.row == i; });
    }
    for (int exponent = 1; exponent <= board.highest().exponent(); ++exponent) {
      clear_where([exponent](Square, Tile tile) { return tile.exponent() == exponent; });
    }
    for (std::size_t i = 0; i < board.tiles().size(); ++i) {
      if (!board.tiles()[i].empty()) add().start.board.tiles()[i] = Tile();
    }
  }

  void map_tiles(const std::function<int(int)>& exponent_for) {
    const auto map = [&](Tile& tile) {
      if (!tile.empty()) tile = Tile::from_exponent(std::max(1, exponent_for(tile.exponent())));
    };
    Scenario& candidate = add();
    std::ranges::for_each(candidate.start.board.tiles(), map);
    for (Step& step : candidate.steps) {
      if (step.spawn) map(step.spawn->tile);
    }
  }

  void lower_tiles() {
    const Board& board = scenario_.start.board;
    for (int from = 2; from <= board.highest().exponent(); ++from) {
      map_tiles([from](int exponent) { return exponent >= from ? exponent - 1 : exponent; });
      for (int to = 1; to < from; ++to) {
        map_tiles([=](int exponent) { return exponent == from ? to : exponent; });
        map_tiles([=](int exponent) {
          return exponent == from || exponent == to ? from + to - exponent : exponent;
        });
      }
    }
    for (std::size_t i = 0; i < std::min(board.tiles().size(), kMostSquaresTriedSingly); ++i) {
      for (int exponent = 1; exponent < board.tiles()[i].exponent(); ++exponent) {
        add().start.board.tiles()[i] = Tile::from_exponent(exponent);
      }
    }
  }

  // Real scores are multiples of four.
  void lower_scores() {
    for (const auto score : {&Start::score, &Start::max_score}) {
      const Score now = scenario_.start.*score;
      for (Score cut = now / 4; cut > 0; cut /= 2) add().start.*score = (now / 4 - cut) * 4;
    }
  }

  // Turns the case, and moves its tiles toward the top left: all together, or one at a time.
  void tidy() {
    for (int orientation = 1; orientation < kOrientations; ++orientation)
      list.push_back(oriented(scenario_, orientation));
    const Board& board = scenario_.start.board;
    if (board.tiles().size() > kMostSquaresTriedSingly) return;
    for (const Square step : {Square{-1, 0}, Square{0, 1}}) {
      Board shifted(board.width(), board.height());
      for (std::size_t i = 0; i < board.tiles().size(); ++i) {
        const Square from = board.square_at(i);
        const Square to = {from.col + step.col, from.row + step.row};
        if (board[from].empty() || !board.contains(to)) continue;
        shifted[to] = board[from];
        if (!board[to].empty()) continue;
        Board& moved = add().start.board;
        std::swap(moved[from], moved[to]);
      }
      add().start.board = shifted;
    }
  }

  Scenario scenario_;
};

}  // namespace

std::shared_ptr<const Failure> shrink(std::shared_ptr<const Failure> failure, Subject& subject,
                                      const Scope& scope, const SameFault& same_fault) {
  const bool costly = is_costly(*failure);
  const std::size_t batch = costly ? 1 : kBatch;
  std::size_t tries_left = costly ? kMostTriesOfACrash : kMostTriesToShrink;
  for (bool improved = true; improved;) {
    improved = false;
    const Scenario best = up_to_the_failure(*failure);
    const Complexity to_beat = complexity_of(best);
    std::vector<Scenario> candidates = Candidates(best).list;
    std::erase_if(candidates, [&](const Scenario& candidate) {
      return complexity_of(candidate) >= to_beat || find_unplayable_step(candidate) ||
             !scope.admits(candidate);
    });
    for (std::span<const Scenario> rest = candidates;
         !rest.empty() && !improved && tries_left > 0 && !subject.stop();) {
      const std::size_t count = std::min({batch, rest.size(), tries_left});
      const Failures failures = failures_in(judge(rest.first(count), subject, Standard::kRules));
      const std::vector<bool> same = same_fault(failures);
      for (std::size_t i = 0; i < failures.size(); ++i) {
        const bool is_simplest =
            !improved || complexity_of(*failures[i]->scenario) < complexity_of(*failure->scenario);
        if (!same[i] || !is_simplest) continue;
        failure = failures[i];
        improved = true;
      }
      rest = rest.subspan(count);
      tries_left -= count;
    }
  }
  return failure;
}

SameFault same_kind_as(const Failure& failure) {
  return [kind = FailureKind(failure)](const Failures& others) {
    return transformed(others, [&](const auto& other) { return FailureKind(*other) == kind; });
  };
}

Scenario case_for(const Failure& failure) {
  Scenario scenario = up_to_the_failure(failure);
  const bool is_tilt = failure.request.kind == Request::Kind::kTilt;
  // `failure.rules` may include a tile that the subject added by itself. The case must expect the
  // board without that tile, so the rules are played again here.
  Game game = scenario.start.game();
  std::optional<bool> changed;
  for (Requests requests({&scenario, 1}); const std::optional<Request> request = requests.next();) {
    changed = play_request(game, *request);
  }
  const State rules = state_of(game, changed);
  State expected = is_tilt ? State{rules.board, rules.score, rules.changed} : State{};
  // With no reply, nothing shows which question went wrong, so the case asks them all.
  if (failure.actual.kind != Reply::Kind::kState && !is_tilt) expected = rules;
  if (contradicts({failure.rules.board}, failure.actual.state)) expected.board = rules.board;
  // Each wrong fact is expected too, unless the board is wrong, which alone may explain them.
  for_each_fact([&](std::string_view, auto fact) {
    const auto& actual = failure.actual.state.*fact;
    if (actual && actual != failure.rules.*fact && symptom_of(failure) != Symptom::kBoard)
      expected.*fact = rules.*fact;
  });
  if (scenario.steps.empty() || scenario.steps.back().spawn) scenario.steps.emplace_back();
  scenario.steps.back().expected = Expectation(expected);
  scenario.tags = {"generated"};
  return scenario;
}

std::shared_ptr<const Failure> with_scenario(const Failure& failure, Scenario scenario) {
  auto copy = std::make_shared<Failure>(failure);
  copy->scenario = std::make_shared<const Scenario>(std::move(scenario));
  copy->request.scenario = copy->scenario.get();
  return copy;
}

Confirmation shrink_and_confirm(const std::shared_ptr<const Failure>& failure, Subject& subject,
                                const Scope& scope, const SameFault& same_fault) {
  if (subject.stop() || is_costly(*failure)) subject.refresh();
  const auto smallest = shrink(failure, subject, scope, same_fault);
  Confirmation confirmation;
  // A program that remembers across loads may have failed the small case only by that memory.
  for (const auto& candidate : {smallest, failure}) {
    subject.refresh();
    const Outcome outcome = judge(case_for(*candidate), subject);
    confirmation = {outcome.failure, outcome.status == Status::kPassed};
    if (outcome.failure || smallest == failure) break;
  }
  return confirmation;
}

}  // namespace tiltcheck
