#include "harness/diagnose/tasks/second_look.h"

#include "harness/diagnose/generate/generators.h"
#include "harness/judge/trial.h"

namespace tiltcheck {
namespace {

// Judges scenarios a batch at a time, until one fails: the tasks are then judged again anyway.
class Looker {
 public:
  Looker(Subject& subject, const Focus& focus) : subject_(subject) { subject.focus_on(focus); }

  bool wants_more() const { return evidence_.failures().empty() && !subject_.stop(); }

  void add(Scenario scenario) {
    if (!usual_.admits(scenario)) return;
    checks_ += scenario.steps.size() + 1;
    batch_.push_back(std::move(scenario));
    if (checks_ >= kBatchChecks) run_batch();
  }

  Failures finish() {
    run_batch();
    return evidence_.kept();
  }

 private:
  static constexpr std::size_t kBatchChecks = 4096;
  static constexpr std::size_t kFailuresKept = 64;

  void run_batch() {
    if (!batch_.empty() && wants_more()) {
      for (const Outcome& outcome : judge(batch_, subject_, Standard::kRules))
        evidence_.add(outcome.failure);
    }
    batch_.clear();
    checks_ = 0;
  }

  Subject& subject_;
  const Scope usual_;
  std::vector<Scenario> batch_;
  std::size_t checks_ = 0;
  Evidence evidence_{kFailuresKept};
};

}  // namespace

Failures second_look_at_tasks(Subject& subject, const ScenarioSource& unpassed, Focus tasks) {
  const bool tilts_every_way = tasks.contains(Task::kTilt);
  if (tilts_every_way) tasks.erase(Task::kTiltNorth);
  if (tasks.empty()) return {};
  const bool asks_of_boards = is_predicate(*tasks.begin());
  Looker looker(subject, tasks);
  unpassed([&](const Scenario& scenario) {
    if (!looker.wants_more() || scenario.start.board.as_4x4() == nullptr) return;
    Game game = scenario.start.game();
    // A tilt has the predicates asked about the boards before and after it.
    bool was_asked_about = !asks_of_boards;
    const auto leave_the_board = [&] {
      if (!was_asked_about) looker.add({.start = {game.board()}});
    };
    Requests requests({&scenario, 1});
    requests.next();  // The load.
    while (const std::optional<Request> request = requests.next()) {
      const bool is_a_tilt = request->kind == Request::Kind::kTilt;
      if (!is_a_tilt || !tilts_every_way) leave_the_board();
      if (is_a_tilt) {
        Scenario single = {.start = Start::of(game), .steps = {{.side = request->side()}}};
        if (tasks.contains(Task::kTiltNorth)) looker.add(turned_north(single));
        if (tilts_every_way) looker.add(std::move(single));
      }
      play_request(game, *request);
      was_asked_about = !asks_of_boards || (is_a_tilt && tilts_every_way);
    }
    leave_the_board();
  });
  return looker.finish();
}

Failures second_look_at_games(Subject& subject, const ScenarioSource& unpassed) {
  Looker looker(subject, {});
  unpassed([&](const Scenario& scenario) { looker.add(scenario); });
  return looker.finish();
}

}  // namespace tiltcheck
