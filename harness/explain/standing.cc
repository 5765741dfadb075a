#include "harness/explain/standing.h"

#include <algorithm>

namespace tiltcheck {

NextStep next_step(const Examination& examination, std::optional<Task> asked_for) {
  TILTCHECK_ASSERT(!examination.tasks.empty());
  const auto first = std::ranges::find_if(examination.findings, [&](const Finding& finding) {
    return !asked_for || finding.task == asked_for;
  });
  if (first != examination.findings.end()) {
    if (first->progress) return {first->progress->next_step, &*first};
    if (!first->task) return {{"next.fix_the_fault"}, &*first};
    return {{"next.fix", {{"task", examination.task_title(*first->task)}}}, &*first};
  }
  if (asked_for) {
    const Message why = why_a_task_stands(*examination.result_of(*asked_for), examination);
    return {{"next.no_fault_in", {{"task", examination.task_title(*asked_for)}, {"why", why}}},
            nullptr,
            true};
  }
  if (const TaskResult* next = examination.first_task_that_is(TaskStatus::kNotStarted)) {
    return {{"next.write",
             {{"task", examination.task_title(next->task)}, {"purpose", purpose_of(next->task)}}}};
  }
  if (verdict_of(examination) == Verdict::kPassed) return {{"next.nothing"}, nullptr, true};
  return {{"next.too_slow"}};
}

std::optional<Message> other_faults(const Examination& examination, const Finding& shown) {
  const auto other = std::ranges::find_if(examination.findings, [&](const Finding& finding) {
    return finding.task && finding.task != shown.task;
  });
  if (other == examination.findings.end()) return {};
  return Message{"next.others", {{"id", examination.task_id(asserted(other->task))}}};
}

bool follows_from_a_hidden_task(const TaskResult& result, const Examination& examination) {
  return std::ranges::any_of(examination.tasks, [&](const TaskResult& earlier) {
    return may_wait_for(result.task, earlier.task) &&
           earlier.worth.visibility > result.worth.visibility;
  });
}

Message why_a_task_stands(const TaskResult& result, const Examination& examination) {
  TILTCHECK_ASSERT(result.status != TaskStatus::kWrong);
  if (result.status == TaskStatus::kDone) return {"standing.done"};
  if (result.status == TaskStatus::kNotStarted)
    return {"standing.not_started", {{"purpose", purpose_of(result.task)}}};
  std::vector<Message> unfinished;
  for (const TaskResult& earlier : examination.tasks) {
    const bool is_the_cause =
        earlier.status != TaskStatus::kDone && earlier.status != TaskStatus::kWaiting;
    if (is_the_cause && may_wait_for(result.task, earlier.task) &&
        earlier.worth.visibility <= result.worth.visibility) {
      unfinished.push_back(examination.task_title(earlier.task));
    }
  }
  if (!unfinished.empty()) return {"standing.waits", {{"tasks", listed(unfinished)}}};
  const bool has_a_fault_of_no_task = std::ranges::any_of(
      examination.findings, [](const Finding& finding) { return !finding.task; });
  if (has_a_fault_of_no_task || follows_from_a_hidden_task(result, examination))
    return {"standing.unjudged"};
  return {"standing.too_slow"};
}

std::vector<Message> notes_and_gaps(const Examination& examination) {
  std::vector<Message> notes = examination.notes;
  for (const Gap& gap : examination.gaps) {
    if (!is_decisive(gap, examination)) add_once(notes, gap.what);
  }
  return notes;
}

std::optional<Message> why_no_verdict(const Examination& examination) {
  for (const Gap& gap : examination.gaps) {
    if (!is_decisive(gap, examination)) continue;
    return gap.kind == Gap::Kind::kOutOfTime ? Message{"gap.too_slow"} : gap.what;
  }
  return {};
}

Message counts_line(const Counts& counts) {
  std::vector<Message> parts = {
      {"count.passed_and_failed", {{"passed", counts.passed}, {"failed", counts.failed}}}};
  if (counts.skipped > 0) parts.push_back({"count.skipped", {{"count", counts.skipped}}});
  if (counts.errors > 0) parts.push_back({"count.errors", {{"count", counts.errors}}});
  return listed(parts, "count.with", "count.with");
}

Message hunt_outcome(const Examination& examination, bool was_interrupted) {
  const std::size_t faults = examination.findings.size();
  const char* key = "hunt.no_fault";
  if (faults > 0) {
    key = examination.stop ? "hunt.faults_and_stop" : "hunt.faults";
  } else if (examination.stop) {
    key = "hunt.stopped";
  } else if (examination.checks == 0U && !examination.has_a_gap(Gap::Kind::kNothingToJudge)) {
    key = "hunt.declined";
  } else if (was_interrupted) {
    key = "hunt.interrupted";
  }
  const Message checks = {"count.checks", {{"count", examination.checks.value_or(0)}}};
  return {key,
          {{"checks", checks},
           {"faults", faults},
           {"reason", examination.stop.value_or(Stop()).reason}}};
}

Message sandbox_note(const Examination& examination) {
  TILTCHECK_ASSERT(!examination.sandbox.empty());
  if (examination.sandbox == "off") return {"note.no_sandbox"};
  return {examination.sandbox == "user" ? "note.only_another_user" : "note.sandbox",
          {{"name", examination.sandbox}}};
}

Message tested_note(const Examination& examination) {
  return {"note.tested", {{"file", examination.file}, {"edition", examination.edition->name}}};
}

Message what_was_tested(const Examination& examination) {
  return {"standing.subject",
          {{"edition", title_of(*examination.edition)}, {"file", examination.file}}};
}

}  // namespace tiltcheck
