#include "harness/examine/examine.h"

#include <algorithm>

#include "harness/diagnose/hunt/shrink.h"
#include "harness/diagnose/naming/diagnoser.h"
#include "harness/diagnose/tasks/tasks.h"
#include "harness/judge/trial.h"

namespace tiltcheck {
namespace {

// Enough to keep a child process busy, in little memory.
constexpr std::size_t kBatchSteps = 512;
// How many failures of each kind are kept, to be explained. That is more than the built-in cases
// can give. Fewer games are kept, as each is played again in full.
constexpr std::size_t kFailedCasesKept = 2048;
constexpr std::size_t kFailedGamesKept = 64;

// The failure as a case would have met it. A recording expects nothing of most of its steps, and so
// would seem to pass when it is run again.
std::shared_ptr<const Failure> as_a_failed_case(const Failure& failure) {
  Scenario scenario = case_for(failure);
  scenario.name = failure.scenario->name;
  scenario.file = failure.scenario->file;
  scenario.line = failure.scenario->line;
  return with_scenario(failure, std::move(scenario));
}

class Examiner {
 public:
  Examiner(Subject& subject, const Plan& plan, const Listener& listener)
      : subject_(subject),
        plan_(plan),
        listener_(listener),
        scope_(plan.scope.resolve_for(subject)),
        selection_(plan.selection),
        of_cases_(plan.games ? kFailedGamesKept : kFailedCasesKept),
        line_finder_(plan.line_finder == nullptr ? nullptr : plan.line_finder(subject)),
        result_{.edition = subject.traits().edition,
                .file = subject.traits().file,
                .is_for_points = plan.tasks.has_value()} {}

  Examination finish() {
    if (plan_.cases) run_cases();
    if (plan_.games)
      plan_.games([this](Entry entry) { replay_game(std::move(entry)); }, [] { return true; });
    // The rewritten copies take a second to build, which the hunt can hide.
    if (line_finder_ && !of_cases_.failures().empty()) line_finder_->prepare();
    if (plan_.hunt) run_hunt(*plan_.hunt);
    list_gaps();

    subject_.begin_explaining();
    if (plan_.tasks && verdict_of(result_) != Verdict::kCannotStart) list_tasks(*plan_.tasks);
    // A failure that no task has taken the blame for must still be shown.
    if (result_.findings.empty() && result_.first_task_that_is(TaskStatus::kNotStarted) == nullptr)
      list_findings();
    if (!result_.tasks.empty()) judge_case_tasks(asserted(plan_.tasks));
    for (const FailedGame& move : failed_games_) keep(move);
    if (line_finder_) line_finder_->add_lines(result_, kept_failures(), scope_);
    // These are no faults of the subject's, so they have no lines of its code.
    add_all(result_.findings, std::move(of_players_));
    return std::move(result_);
  }

 private:
  // Where a game went wrong.
  struct FailedGame {
    std::string name;
    std::optional<Scenario> as_played;       // If it ended with a tilt.
    std::shared_ptr<const Failure> failure;  // If the subject is to blame.
  };

  bool wants_more() const {
    return !plan_.stops_at_a_failure || result_.cases.failed + result_.cases.errors == 0;
  }

  void add_gaps(const std::vector<Gap>& gaps) {
    for (const Gap& gap : gaps) {
      if (std::ranges::count(result_.gaps, gap.what, &Gap::what) == 0) result_.gaps.push_back(gap);
    }
  }

  void add_problem(const Diagnostic& problem) {
    result_.cases.add(Status::kError);
    listener_.on_problem(problem);
  }

  void run_cases() {
    if (plan_.has_built_in_cases) selection_.scope = scope_;
    plan_.cases([this](Entry entry) { take_case(std::move(entry)); },
                [this] { return wants_more(); });
    run_batch();
    add_gaps(unjudged_.gaps());
    if (!wants_more()) return;
    add_gaps(selection_.gaps());
    // A line could be meant for a case that was not asked for, or that could not be read.
    const bool has_seen_all =
        plan_.has_every_case && !selection_.is_a_filter() && result_.cases.errors == 0;
    if (plan_.known_failures == nullptr || !has_seen_all) return;
    for (const auto& [line, outcome] : plan_.known_failures->idle_lines())
      add_outcome(line, outcome);
  }

  void take_case(Entry entry) {
    if (!entry.scenario) {
      run_batch();  // The cases before the problem are reported before it.
      return add_problem(asserted(entry.problem));
    }
    if (plan_.known_failures != nullptr) plan_.known_failures->notice(*entry.scenario);
    if (!selection_.takes(*entry.scenario, entry.is_built_in)) return;
    if (entry.is_recording) {
      run_batch();
      return replay_game(std::move(entry));
    }
    batch_steps_ += entry.scenario->steps.size();
    batch_.push_back(std::move(*entry.scenario));
    if (plan_.stops_at_a_failure || plan_.judges_each_at_once || batch_steps_ >= kBatchSteps)
      run_batch();
  }

  void add_outcome(const Scenario& scenario, const Outcome& outcome) {
    result_.cases.add(outcome.status);
    if (outcome.is_listed && outcome.status == Status::kSkipped) ++known_failures_;
    unjudged_.add(outcome);
    of_cases_.add(outcome.failure);
    if (plan_.tasks && outcome.status != Status::kPassed) unpassed_cases_.push_back(scenario);
    listener_.on_case(scenario, outcome);
  }

  void run_batch() {
    if (batch_.empty()) return;
    const std::vector<Outcome> outcomes = judge(batch_, subject_);
    for (std::size_t i = 0; i < batch_.size(); ++i) {
      if (plan_.known_failures == nullptr) {
        add_outcome(batch_[i], outcomes[i]);
      } else {
        add_outcome(batch_[i], plan_.known_failures->applied_to(batch_[i], outcomes[i]));
      }
    }
    batch_.clear();
    batch_steps_ = 0;
  }

  void replay_game(Entry entry) {
    if (!entry.scenario) return add_problem(asserted(entry.problem));
    Replayed game = replay(std::move(entry));
    const std::optional<Diagnostic> unreadable =
        game.status == Status::kError ? game.problem : std::nullopt;
    if (plan_.games_are_played_on_it) replay_on(subject_, game);
    if (game.gap) add_gaps({*game.gap});
    if (plan_.known_failures != nullptr && !unreadable) {
      const Outcome listed = plan_.known_failures->applied_to(game.scenario, {game.status});
      if (listed.is_listed) return add_outcome(game.scenario, listed);
    }
    result_.cases.add(game.status);
    listener_.on_game(game);
    if (plan_.keeps_wrong_moves && game.status == Status::kFailed) {
      const std::vector<Step>& steps = game.scenario.steps;
      FailedGame& move = failed_games_.emplace_back(FailedGame{.name = game.case_name()});
      if (!steps.empty() && steps.back().side)
        move.as_played = case_of_step(game.scenario, steps.size() - 1);
      if (game.subject_failed) move.failure = game.failure;
    }
    if (game.player_failed()) add_fault_of_a_player(game);
    if (!game.subject_failed) return;
    of_cases_.add(as_a_failed_case(*game.failure));
    // The game's own result is the subject's failure, so the file's error needs another.
    if (unreadable) add_problem(*unreadable);
  }

  // A program that played by itself cannot be asked again, so its faults were named as they came.
  void add_fault_of_a_player(const Replayed& game) {
    const Finding finding(WrongStep{.failures = {game.failure}}, game.known);
    const auto same = std::ranges::find(of_players_, finding.id, &Finding::id);
    if (same == of_players_.end()) return of_players_.push_back(finding);
    auto& step = std::get<WrongStep>(same->what);
    ++step.count;
    if (step.failures.size() == kFailedGamesKept) return;
    step.failures.push_back(game.failure);
    step.explained = step.failures.size();
    // Of a hunt only one is shown, which should be the easiest to read.
    const auto tiles_of = [](const auto& failure) { return failure->before.board().tile_count(); };
    if (game.scenario.file.empty()) std::ranges::stable_sort(step.failures, {}, tiles_of);
  }

  void run_hunt(const HuntOptions& options) {
    Hunted hunted = hunt(subject_, options, scope_, listener_.on_progress);
    result_.checks = hunted.checks;
    result_.stop = hunted.stop;
    passed_in_the_hunt_ = std::move(hunted.passed);
    of_hunt_ = std::move(hunted.evidence);
    add_gaps(hunted.gaps);
  }

  // Explaining gives a subject that was stopped a new start, so this must come before it.
  void list_gaps() {
    const Counts& cases = result_.cases;
    if (cases.skipped > 0 && !result_.stop) result_.stop = subject_.stop();
    const std::size_t judged =
        cases.passed + cases.failed + known_failures_ + result_.checks.value_or(0);
    if (result_.stop) {
      result_.gaps.push_back(gap_of(*result_.stop));
    } else if (judged == 0 && (cases.skipped > 0 || plan_.hunt)) {
      // That is the whole cause, so it is given alone.
      std::erase_if(result_.gaps,
                    [](const Gap& gap) { return gap.kind == Gap::Kind::kDeclinedTheOrdinary; });
      result_.gaps.push_back({Gap::Kind::kAllSkipped, {"gap.all_skipped"}});
    }
    if (const auto keys = subject_.unknown_keys(); !keys.empty())
      result_.gaps.push_back(gap_of_unknown_keys(keys));
    const bool tests_it_all = plan_.has_built_in_cases || plan_.hunt;
    if (tests_it_all && !plan_.tasks && !subject_.traits().helpers.empty()) {
      result_.gaps.push_back({.what = {"gap.helpers"}});
    }
    result_.notes = subject_.notes();
  }

  Gap gap_of(const Stop& stop) const {
    if (stop.error) return Gap::of(*stop.error);
    if (stop.kind == Stop::Kind::kGivenUp)
      return {Gap::Kind::kStopped, {"gap.stopped", {{"reason", stop.reason}}}};
    const std::size_t checks = result_.checks.value_or(0);
    const Message how_far =
        checks > 0
            ? Message{"count.checks", {{"count", checks}}}
            : Message{"count.cases", {{"count", result_.cases.passed + result_.cases.failed}}};
    return {Gap::Kind::kOutOfTime,
            {"gap.out_of_time", {{"reason", stop.reason}, {"how_far", how_far}}}};
  }

  Failures kept_failures() const {
    Failures failures = of_cases_.kept();
    add_all(failures, of_hunt_.kept());
    return failures;
  }

  void list_tasks(const Rubric& rubric) {
    const Failures failures = kept_failures();
    const auto unpassed = [this](const ScenarioSink& sink) {
      for (const Scenario& scenario : unpassed_cases_) {
        for (int i = 0; i < (scenario.all_orientations ? kOrientations : 1); ++i)
          sink(oriented(scenario, i));
      }
      if (plan_.hunt) for_each_unpassed(*plan_.hunt, scope_, passed_in_the_hunt_, sink);
    };
    judge_tasks(subject_, {failures, unpassed}, scope_, rubric, result_);
    subject_.focus_on({});
    // The time can also run out while a task is tested by itself.
    if (!result_.stop && !result_.has_a_failure() && failures.empty() &&
        result_.first_task_that_is(TaskStatus::kWaiting) != nullptr) {
      result_.gaps.push_back({Gap::Kind::kOutOfTime, {"gap.too_slow"}});
    }
  }

  void judge_case_tasks(const Rubric& rubric) {
    // One bug makes one task wrong, so a failure may be an earlier task's until those are all done.
    const bool must_wait = std::ranges::any_of(
        result_.tasks, [](const TaskResult& result) { return result.status != TaskStatus::kDone; });
    result_.case_tasks = rubric.case_tasks();
    GapCounter unjudged;
    for (std::size_t i = 0; i < result_.case_tasks.size(); ++i) {
      TaskResult& task = result_.tasks.emplace_back(
          TaskResult{task_of_cases(i), TaskStatus::kWaiting, result_.case_tasks[i].worth});
      const std::vector<Scenario>& cases = plan_.cases_of_tasks.at(i);
      subject_.focus_on({});
      const std::vector<Outcome> outcomes = judge(cases, subject_);
      Evidence evidence(kFailedCasesKept);
      for (std::size_t j = 0; j < cases.size(); ++j) {
        result_.cases.add(outcomes[j].status);
        evidence.add(outcomes[j].failure);
        unjudged.add(outcomes[j]);
      }
      if (!evidence.failures().empty()) {
        if (must_wait) continue;
        task.status = TaskStatus::kWrong;
        for (Finding& finding :
             Diagnoser(subject_, widened_for(evidence, scope_, subject_.traits()))
                 .diagnose_cases(evidence))
          result_.findings.emplace_back(std::move(finding)).task = task.task;
      } else if (subject_.stop()) {
        add_gaps({{Gap::Kind::kOutOfTime, {"gap.too_slow"}}});
      } else if (std::ranges::count(outcomes, Status::kPassed, &Outcome::status) == 0) {
        add_gaps({{Gap::Kind::kNothingToJudge,
                   {"gap.no_case_of_a_task", {{"task", result_.task_id(task.task)}}}}});
      } else {
        task.status = TaskStatus::kDone;
      }
    }
    add_gaps(unjudged.gaps());
  }

  void list_findings() {
    Diagnoser diagnoser(subject_, widened_for(of_cases_, scope_, subject_.traits()));
    // Where there are both, the hunt's smaller cases are the better ones to show.
    result_.findings = of_hunt_.failures().empty() ? diagnoser.diagnose_cases(of_cases_)
                                                   : diagnoser.minimal_findings(of_hunt_);
    if (wants_more()) add_all(result_.findings, findings_of_no_case(subject_));
  }

  void keep(const FailedGame& move) {
    std::optional<Scenario> kept = move.as_played;
    if (move.failure) {
      const Confirmation smaller = shrink_and_confirm(move.failure, subject_, Scope::everything(),
                                                      same_kind_as(*move.failure));
      if (smaller.failure) kept = *smaller.failure->scenario;
    }
    if (!kept) return;
    kept->name = move.name;
    result_.wrong_moves.push_back(std::move(*kept));
  }

  Subject& subject_;
  const Plan& plan_;
  const Listener& listener_;
  Scope scope_;
  Selection selection_;
  std::vector<Scenario> batch_;
  std::size_t batch_steps_ = 0;
  std::size_t known_failures_ = 0;  // They were judged, although they count as skipped.
  GapCounter unjudged_;
  Evidence of_cases_;  // Or of the games.
  Evidence of_hunt_{0};
  std::vector<Finding> of_players_;
  std::vector<Scenario> unpassed_cases_;  // Kept only for the tasks.
  std::vector<bool> passed_in_the_hunt_;
  std::vector<FailedGame> failed_games_;
  std::unique_ptr<LineFinder> line_finder_;
  Examination result_;
};

}  // namespace

Examination examine(Subject& subject, const Plan& plan, const Listener& listener) {
  return Examiner(subject, plan, listener).finish();
}

}  // namespace tiltcheck
