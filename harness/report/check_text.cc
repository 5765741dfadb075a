// The text of `check`. The tasks and what to do next come last, so they stay on the screen.
#include <fmt/format.h>

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/utf8.h"
#include "harness/explain/explanation.h"
#include "harness/explain/standing.h"
#include "harness/report/finding_text.h"
#include "harness/report/formats.h"
#include "harness/report/grade.h"
#include "harness/report/paragraph.h"
#include "harness/report/report.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// How much is said of a fault. Less is said of one that would not fit on the screen.
struct Detail {
  bool has_a_line_per_task = true;
  std::size_t most_facts = kMostFactsPrinted;
  bool has_reasons = true;
};
constexpr std::size_t kScreenHeight = 50;
// From the most to the least. The first that fits is used.
constexpr std::array<Detail, 7> kDetails = {{{},
                                             {false, kMostFactsPrinted, true},
                                             {false, 3, true},
                                             {false, 3, false},
                                             {false, 2, false},
                                             {false, 1, false},
                                             {false, 0, false}}};

// The labels have one width, so that the titles after them line up.
std::string label_of(TaskStatus status) {
  constexpr std::size_t kWidth = 13;
  const std::string label = say(fmt::format("status.{}", id_of(status)));
  return "  " + label + std::string(kWidth - display_width(label), ' ');
}

// A line for each task, or else for each run of tasks that have the same status.
std::string tasks_text(const Examination& examination, TextStyle style, bool has_a_line_per_task) {
  const std::vector<TaskResult>& tasks = examination.tasks;
  std::string text = paragraph(what_was_tested(examination));
  std::vector<Message> titles;
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    titles.push_back(examination.task_title(tasks[i].task));
    const bool next_is_alike = i + 1 < tasks.size() && tasks[i + 1].status == tasks[i].status;
    if (next_is_alike && !has_a_line_per_task) continue;
    std::string lines = paragraph(listed(std::exchange(titles, {})), label_of(tasks[i].status));
    lines.pop_back();  // The colour must end before the line does.
    const bool is_red = style.color && tasks[i].status == TaskStatus::kWrong;
    text += (is_red ? in_red(lines) : lines) + "\n";
  }
  return text;
}

std::string points_line(const Examination& examination) {
  const std::optional<Points> points = examination.points();
  if (!points) return "";
  return paragraph(
      {examination.max_points ? "standing.points" : "standing.only_points",
       {{"points", points->text()}, {"most", examination.max_points.value_or(Points()).text()}}});
}

// It repeats the summary of the fault, which may have scrolled off the top of the screen.
std::string next_text(const NextStep& next, const Examination& examination, Detail detail) {
  const std::string prefix = next.is_nothing ? "" : say_label("label.next");
  std::string text = paragraph(next.what, prefix);
  if (next.to_fix == nullptr) return text;
  const Message summary = explain(*next.to_fix, examination.edition).summary;
  text = next.to_fix->progress ? paragraph(summary) + text
                               : text + paragraph(summary, std::string(display_width(prefix), ' '));
  return next.to_fix->lines ? text + places_text(*next.to_fix->lines, detail.has_reasons) : text;
}

// With `all_failures`, each has a heading and its places. Otherwise the places come last of all.
std::string findings_text(std::span<const Finding> findings, const Examination& examination,
                          const TextSettings& settings, Detail detail) {
  std::string text;
  const Edition* edition = examination.edition;
  UniqueNames method_names;
  for (const Finding& finding : findings) {
    if (settings.all_failures && finding.task)
      text += "== " + say(examination.task_title(*finding.task)) + " ==\n";
    text += finding_text(finding, edition) + "\n";
    if (finding.lines) {
      const std::string seen = facts_text(*finding.lines, edition, detail.most_facts) +
                               (settings.all_failures ? places_text(*finding.lines) : "");
      if (!seen.empty()) text += seen + "\n";
    }
    if (!settings.show_tests) continue;
    const std::optional<Scenario> scenario = case_of(finding);
    text += scenario ? tests_text(*scenario, finding.id, edition, method_names)
                     : paragraph({"case.impossible"}) + "\n";
  }
  return text;
}

std::optional<Task> task_called(const std::optional<std::string>& id,
                                const Examination& examination) {
  for (const Task task : examination.listed_tasks()) {
    if (examination.task_id(task) == id) return task;
  }
  return {};
}

// Nothing for a solution that could not be started.
std::string screen_of(const Examination& examination, TextSettings settings) {
  if (examination.edition == nullptr) return "";
  // A student is told of tasks, so the gaps among the cases are left to the other reports.
  std::string notes;
  for (const Message& note : examination.notes) notes += paragraph(note, say_label("label.note"));
  if (!notes.empty()) notes += "\n";
  std::span<const Finding> findings = examination.findings;
  if (examination.tasks.empty()) {
    settings.all_failures = true;
    return notes + findings_text(findings, examination, settings, {}) +
           paragraph(what_was_tested(examination)) + paragraph(counts_line(examination.cases));
  }

  const NextStep next = next_step(examination, task_called(settings.task, examination));
  std::string others;
  if (!settings.all_failures) {
    findings = std::span(next.to_fix, next.to_fix == nullptr ? 0 : 1);
    if (const auto hint = findings.empty() ? std::nullopt : other_faults(examination, findings[0]))
      others = paragraph(*hint);
  }
  const bool may_be_long = settings.all_failures || settings.show_tests;
  std::string screen;
  for (const Detail detail : kDetails) {
    screen = notes + findings_text(findings, examination, settings, detail) +
             tasks_text(examination, settings.style, detail.has_a_line_per_task) +
             (examination.has_a_rubric ? points_line(examination) : "") + others +
             next_text(next, examination, detail);
    if (may_be_long || std::cmp_less_equal(std::ranges::count(screen, '\n'), kScreenHeight)) break;
  }
  return screen;
}

class CheckText final : public Report {
 public:
  CheckText(Sink& sink, const TextSettings& settings) : Report(sink), settings_(settings) {}

  void finish(const Summary& summary) override {
    // A student who asked for no sandbox need not be told that there is none.
    if (const std::string& sandbox = summary.examination.sandbox;
        !sandbox.empty() && sandbox != "off")
      sink_.write(paragraph(sandbox_note(summary.examination), say_label("label.note")));
    sink_.write(screen_of(summary.examination, settings_));
  }

 private:
  TextSettings settings_;
};

}  // namespace

std::unique_ptr<Report> make_check_text(Sink& sink, const TextSettings& settings) {
  return std::make_unique<CheckText>(sink, settings);
}

std::string feedback_text(const Grade& grade) {
  const Examination& examination = grade.examination;
  std::string text = fmt::format(
      "{}\n{}\n{}",
      printable(say("standing.verdict",
                    {{"submission", grade.submission}, {"verdict", verdict_word(examination)}})),
      points_line(examination), screen_of(examination, {}));
  for (const std::string& error : errors_of(examination))
    text += say_label("label.error") + error + "\n";
  if (!examination.tasks.empty() && examination.findings.size() > 1) {
    text += "\n" + paragraph({"standing.other_faults"}) + "\n" +
            findings_text(std::span(examination.findings).subspan(1), examination,
                          {.all_failures = true}, {});
  }
  if (examination.sandbox.empty()) return text;
  return text + "\n" + paragraph(sandbox_note(examination), say_label("label.note"));
}

}  // namespace tiltcheck
