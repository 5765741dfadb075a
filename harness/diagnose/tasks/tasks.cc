#include "harness/diagnose/tasks/tasks.h"

#include <algorithm>
#include <utility>

#include "harness/diagnose/hunt/shrink.h"
#include "harness/diagnose/hunt/task_cases.h"
#include "harness/diagnose/naming/diagnoser.h"
#include "harness/diagnose/tasks/steps.h"
#include "harness/diagnose/tasks/task_tester.h"

namespace tiltcheck {
namespace {

// How many failures of each kind are kept for the diagnosis.
constexpr std::size_t kFailuresToDiagnose = 128;
constexpr int kFewTiles = 6;

// The simplest of some failures, with no name. The known faults are not about what these test.
Finding plain_finding(const Failures& failures, Task focus) {
  const Failure& simplest = **std::ranges::min_element(
      failures, {}, [](const auto& failure) { return complexity_of(up_to_the_failure(*failure)); });
  return Finding(
      WrongStep{.failures = {with_scenario(simplest, case_for(simplest))}, .focus = {focus}});
}

// The tasks are judged in the handout's order, since what is said of each depends on the status of
// those before it.
class TaskJudge {
 public:
  TaskJudge(Subject& subject, const Failures& failures, const Scope& scope,
            Examination& examination)
      : subject_(subject),
        edition_(*subject.traits().edition),
        failures_(failures),
        scope_(scope),
        examination_(examination),
        tester_(subject, failures, examination) {}

  void judge_all(const Rubric& rubric) {
    list_tasks(rubric);
    if (!judge_constructors() || !holds_its_board()) return;
    for (const Task task : kPredicates) judge_task(task);
    // The helpers come before the tilt, but what is demanded of them depends on whether it works.
    const std::optional<Alone> north =
        lists(Task::kTiltNorth) ? std::optional(tester_.test(Task::kTiltNorth)) : std::nullopt;
    const bool tilts_north = north && north->status == TaskStatus::kDone;
    judge_helper(Task::kMoveTileUp, tilts_north);
    judge_helper(Task::kTiltColumn, tilts_north);
    if (north) record(Task::kTiltNorth, *north);
    for (const Task task : {Task::kTilt, Task::kScore, Task::kChanged}) judge_task(task);
    judge_the_helpers_score();
    judge_what_is_left();
  }

 private:
  void list_tasks(const Rubric& rubric) {
    const std::vector<Task> tasks = tasks_in(edition_, scope_);
    for (const Task task : tasks)
      examination_.tasks.push_back({.task = task, .worth = rubric.worth_of(task)});
    examination_.has_a_rubric = rubric.is_from_a_file();
    examination_.max_points = rubric.total_of(tasks);
  }

  bool lists(Task task) const { return examination_.lists(task); }
  bool is_unfinished(Task task) const { return examination_.is_unfinished(task); }

  // Requires a task that is listed.
  TaskStatus& status_of(Task task) {
    return std::ranges::find(examination_.tasks, task, &TaskResult::task)->status;
  }

  bool builds_on_unfinished_work(Task task) const {
    return std::ranges::any_of(all_tasks(), [&](Task earlier) {
      return builds_on(task, earlier) && is_unfinished(earlier);
    });
  }

  // Returns whether a 4x4 game can be set up, as every other task needs.
  bool judge_constructors() {
    if (!lists(Task::kConstructors)) return true;
    if (const auto missing = tester_.missing_method_of(Task::kConstructors)) {
      blame(Task::kConstructors, {Finding(*missing)});
      return true;
    }
    const std::vector<Scenario> cases = cases_for_constructors();
    Failures failures = tester_.failures_with(Task::kConstructors, cases);
    // A constructor may ask whether the game is over. It then waits for the predicate that throws.
    const bool waits = std::erase_if(failures, [&](const auto& failure) {
                         return tester_.was_thrown_in_a_predicate(*failure);
                       }) > 0;
    if (failures.empty()) {
      if (!waits && !subject_.stop()) status_of(Task::kConstructors) = TaskStatus::kDone;
    } else if (failures.size() == cases.size() && std::ranges::all_of(failures, [](const auto& f) {
                 return has_no_board(f->actual);
               })) {
      status_of(Task::kConstructors) = TaskStatus::kNotStarted;
    } else {
      blame(Task::kConstructors, {plain_finding(failures, Task::kConstructors)});
    }
    return std::ranges::none_of(failures, [](const auto& f) { return is_on_4x4(*f); });
  }

  // Every task needs the skeleton's own `tile` and `size`. If those have been broken, that is one
  // finding, and no task's.
  bool holds_its_board() {
    if (failures_.empty() || !edition_.has_model() || lists(Task::kConstructors)) return true;
    const std::vector<Scenario> cases = cases_for(Task::kEmptySpace, few_cases({}));
    Failures failures = tester_.failures_with(Task::kEmptySpace, cases);
    std::erase_if(failures, [&](const auto& failure) {
      return symptom_of(*failure) == Symptom::kEmptySpace || is_costly(*failure) ||
             tester_.was_thrown_in_a_predicate(*failure);
    });
    if (!failures.empty())
      examination_.findings.push_back(plain_finding(failures, Task::kEmptySpace));
    return failures.empty();
  }

  std::vector<Finding> findings_of(const Failures& failures, const Focus& focus,
                                   const Scope& scope) {
    Evidence evidence(kFailuresToDiagnose);
    for (const auto& failure : failures) evidence.add(failure);
    subject_.focus_on(focus);
    std::vector<Finding> findings = Diagnoser(subject_, scope).minimal_findings(evidence);
    for (Finding& finding : findings) std::get<WrongStep>(finding.what).focus = focus;
    // A fault that needs a crowded board is hard to follow, and may come of one that does not.
    std::stable_partition(findings.begin(), findings.end(), [](const Finding& finding) {
      return std::cmp_less_equal(finding.step()->first().before.board().tile_count(), kFewTiles);
    });
    return findings;
  }

  void blame(Task task, std::vector<Finding> findings, std::optional<Progress> progress = {}) {
    // Code that gets a case right in a new process does not lack the step.
    const auto is_by_chance = [](const Finding& it) {
      return it.step() != nullptr && !it.step()->repeats_alone;
    };
    if (std::ranges::any_of(findings, is_by_chance)) progress.reset();
    status_of(task) = progress ? TaskStatus::kInProgress : TaskStatus::kWrong;
    for (Finding& finding : findings) {
      finding.task = task;
      finding.progress = progress;
      examination_.findings.push_back(std::move(finding));
    }
  }

  void record(Task task, const Alone& alone) {
    if (alone.missing) {
      blame(task, {Finding(*alone.missing)});
    } else if (alone.status != TaskStatus::kWrong) {
      status_of(task) = alone.status;
    } else if (!builds_on_unfinished_work(task)) {
      blame(task, findings_of(alone.failures, {task}, scope_of(task)), alone.progress);
    }
  }

  void judge_task(Task task) {
    if (!lists(task)) return;
    // Until every tilt is right, these could be judged only in part. They would then go from done
    // back to wrong when the tilt is finished.
    const bool needs_every_tilt = task == Task::kScore || task == Task::kChanged;
    if (needs_every_tilt && is_unfinished(Task::kTilt) && !tester_.missing_method_of(task)) return;
    record(task, tester_.test(task));
    // A tilt towards every side contains the one north.
    if (task == Task::kTilt && examination_.is_done(task) && is_unfinished(Task::kTiltNorth))
      status_of(task) = TaskStatus::kWaiting;
  }

  // The course's tests demand that a Model's helpers add their points themselves.
  void judge_the_helpers_score() {
    if (!examination_.is_done(Task::kScore) || !edition_.has_helpers) return;
    status_of(Task::kScore) = TaskStatus::kWaiting;
    if (tester_.missing_method_of(Task::kMoveTileUp) ||
        tester_.missing_method_of(Task::kTiltColumn))
      return;
    const HelperTests tests(Task::kScore, edition_, /*edition_is_a_guess=*/false);
    const HelperTests::Outcome outcome = tests.run(tests.like_the_courses(), subject_);
    if (outcome.failures.empty()) {
      if (outcome.ran_every_case) status_of(Task::kScore) = TaskStatus::kDone;
    } else if (!is_unfinished(Task::kMoveTileUp) && !is_unfinished(Task::kTiltColumn)) {
      blame(Task::kScore, {Finding(outcome.failures[0])});
    }
  }

  void judge_helper(Task task, bool tilts_north) {
    if (!lists(task)) return;
    if (const auto missing = tester_.missing_method_of(task))
      return blame(task, {Finding(*missing)});
    // A tilt that works may never make the call that its helper gets wrong. The helper is then held
    // only to what the course's own tests ask of it.
    const HelperTests tests(task, edition_, subject_.traits().edition_is_a_guess);
    std::vector<HelperCase> cases;
    if (scope_.extended) {
      cases = tests.of_the_whole_contract();
    } else if (!tilts_north) {
      cases = tests.of_every_tilt();
    }
    add_all(cases, tests.like_the_courses());
    const HelperTests::Outcome outcome = tests.run(cases, subject_);

    const TaskStatus status =
        outcome.changed_a_board ? TaskStatus::kWrong : tester_.status_with_no_effect(task);
    if (outcome.failures.empty()) {
      status_of(task) = outcome.ran_every_case ? TaskStatus::kDone : TaskStatus::kWaiting;
    } else if (status != TaskStatus::kWrong) {
      status_of(task) = status;
    } else if (!builds_on_unfinished_work(task)) {
      // If the tilt works, the student is past the steps.
      const std::optional<Progress> progress = task == Task::kMoveTileUp && !tilts_north
                                                   ? progress_of_the_helper(tests, cases, subject_)
                                                   : std::nullopt;
      blame(task, findings_of_helper(task, tests, outcome.failures[0]), progress);
    }
  }

  const Fault* plain_fault_of(const WrongHelperCall& wrong) const {
    const HelperCall& call = wrong.call;
    return fault_shown_by({call.before, call.after, wrong.actual, Side::kNorth,
                           call.merged_earlier.has_value(),
                           edition_.helper_takes_min_row() ? call.min_row : 0});
  }

  // The known faults are faults of whole tilts. So the adapter makes tilts out of this helper
  // alone, and each named fault of those is then traced to the call that went wrong.
  std::vector<Finding> findings_of_helper(Task task, const HelperTests& tests,
                                          const WrongHelperCall& simplest) {
    std::vector<Finding> findings;
    // A helper that hangs would only use up the time again.
    if (simplest.actual.kind != Reply::Kind::kTimeout) {
      const Failures failures = tester_.failures_with(task, tester_.cases_of(task));
      for (const Finding& of_a_tilt : findings_of(failures, {task}, scope_of(task))) {
        const HelperCase calls = tests.of_a_tilt(of_a_tilt.step()->first().before.board());
        if (of_a_tilt.known == nullptr || calls.empty()) continue;
        const std::vector<WrongHelperCall> wrong = tests.run({calls}, subject_).failures;
        // A wrong return value is another fault than the one that the tilt shows.
        if (wrong.empty() || wrong[0].actual.state.board == wrong[0].call.after) continue;
        // Whatever that does to a tilt, a call that passes its `minR` shows only that.
        const Fault* plain = plain_fault_of(wrong[0]);
        if (plain == nullptr || plain->id != "tile-passes-min-row") {
          findings.emplace_back(wrong[0], of_a_tilt.known, of_a_tilt.only_toward);
        } else if (std::ranges::count(findings, plain, &Finding::known) == 0) {
          findings.emplace_back(wrong[0], plain);
        }
      }
    }
    // A later step of the handout may not be written yet.
    const auto step_of = [](const Finding& it) { return it.helper_call()->call.step(); };
    std::ranges::stable_sort(findings, {}, step_of);
    // The simplest call comes first, unless it shows no other fault than those.
    const HelperCall& call = simplest.call;
    const Fault* plain = plain_fault_of(simplest);
    const bool is_shown = std::ranges::any_of(findings, [&](const Finding& it) {
      if (step_of(it) > call.step()) return false;
      return plain == nullptr || it.known == plain ||
             it.helper_call()->call.before.tile_count() <= call.before.tile_count();
    });
    if (!is_shown) findings.emplace(findings.begin(), simplest, plain);
    return findings;
  }

  // Once each task works by itself, whatever failed in the full run needs several moves, or a board
  // of another kind.
  void judge_what_is_left() {
    for (const Task task : {Task::kConstructors, Task::kEmptySpace, Task::kMaxTile,
                            Task::kMoveExists, Task::kTilt, Task::kScore, Task::kChanged}) {
      if (is_unfinished(task)) return;
    }
    Failures usual;
    Failures others;
    for (const auto& failure : failures_) {
      const bool is_usual = is_on_4x4(*failure) && Scope().admits(up_to_the_failure(*failure));
      (is_usual || !lists(Task::kOtherSizes) ? usual : others).push_back(failure);
    }
    // An edition with no Model has no task for whole games, so its tilt takes the blame.
    const Task games = lists(Task::kWholeGames) ? Task::kWholeGames : Task::kTilt;
    settle(games, findings_of_no_case(subject_), usual,
           lists(Task::kOtherSizes) ? Scope() : scope_);
    if (examination_.is_done(Task::kWholeGames)) {
      // This focus also compares Models, as the course's tests do. That is too slow for a hunt.
      Failures unlike = tester_.failures_with(Task::kWholeGames, few_cases(scope_));
      if (!others.empty()) std::erase_if(unlike, [](const auto& f) { return !is_on_4x4(*f); });
      if (!unlike.empty()) blame(Task::kWholeGames, {plain_finding(unlike, Task::kWholeGames)});
    }
    if (lists(Task::kOtherSizes) && examination_.is_done(games))
      settle(Task::kOtherSizes, {}, others, scope_);
  }

  // Gives a task its status from what the full run has put down to it.
  void settle(Task task, std::vector<Finding> findings, const Failures& failures,
              const Scope& scope) {
    add_all(findings, findings_of(failures, {}, scope));
    if (!findings.empty()) return blame(task, std::move(findings));
    // A run that ended early with no failure at all has not shown that this works.
    status_of(task) =
        examination_.stop && failures_.empty() ? TaskStatus::kWaiting : TaskStatus::kDone;
  }

  Subject& subject_;
  const Edition& edition_;
  const Failures& failures_;
  const Scope& scope_;
  Examination& examination_;
  TaskTester tester_;
};

// The tasks that are done, of those that a second look can test.
Focus done_in(const Examination& examination) {
  Focus done;
  for (const Task task : {Task::kEmptySpace, Task::kMaxTile, Task::kMoveExists, Task::kTiltNorth,
                          Task::kTilt, Task::kScore, Task::kChanged, Task::kWholeGames}) {
    if (examination.is_done(task)) done.insert(task);
  }
  return done;
}

}  // namespace

std::vector<Task> tasks_in(const Edition& edition, const Scope& scope) {
  std::vector<Task> tasks = tasks_of(edition);
  std::erase(tasks, Task::kOtherSizes);
  if (scope.sizes != Scope().sizes || scope.extended) tasks.push_back(Task::kOtherSizes);
  return tasks;
}

void judge_tasks(Subject& subject, const FullRun& run, const Scope& scope, const Rubric& rubric,
                 Examination& examination) {
  TILTCHECK_ASSERT(subject.traits().edition != nullptr);
  // Code that has used up its time would only do so again.
  const bool was_too_slow = examination.stop && examination.stop->kind == Stop::Kind::kOutOfTime;
  Failures failures = run.failures;
  for (std::size_t done_before = all_tasks().size();;) {
    examination.tasks.clear();
    examination.findings.clear();
    TaskJudge(subject, failures, scope, examination).judge_all(rubric);
    const Focus done = done_in(examination);
    // The last is for a failure that does not repeat, and so changes no status.
    if (failures.empty() || was_too_slow || done.size() >= done_before) break;
    done_before = done.size();
    const bool plays_games =
        done.contains(examination.edition->has_model() ? Task::kWholeGames : Task::kTilt);
    const Failures hidden = plays_games ? second_look_at_games(subject, run.unpassed)
                                        : second_look_at_tasks(subject, run.unpassed, done);
    if (hidden.empty()) break;
    add_all(failures, hidden);
  }
  std::ranges::stable_sort(examination.findings, {}, &Finding::task);
}

}  // namespace tiltcheck
