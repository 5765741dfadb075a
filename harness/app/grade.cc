#include <algorithm>
#include <map>
#include <mutex>

#include "harness/app/commands.h"
#include "harness/app/outputs.h"
#include "harness/base/ordered_pool.h"
#include "harness/console/console.h"
#include "harness/formats/cases/cases.h"
#include "harness/grading/grading.h"
#include "harness/os/output.h"
#include "harness/os/paths.h"
#include "harness/report/finding_text.h"
#include "harness/report/grade.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// How many results may wait for a slow submission before them. It bounds memory, and still keeps
// the other cores busy for about as long as a hang lasts.
constexpr std::size_t kBacklog = 128;

std::string text_if_a_file(const std::string& path) {
  return os::is_a_stream(path) ? "" : os::read_if_a_file(path);
}

// Gives the file a row for each result. The rows of other submissions stay.
class MarksFile {
 public:
  // Throws at once if the rows could not be saved.
  MarksFile(std::string path, const Submissions& submissions,
            const std::vector<std::string>& inputs)
      : path_(std::move(path)) {
    const os::Output can_be_written(path_, {os::Permit::To::kReport, inputs});
    for (const Submission& submission : submissions.all)
      indexes_.emplace(MarksTable::key_of(submission.folder), indexes_.size());
    const auto others = std::ranges::count_if(read().submissions(), [&](const std::string& key) {
      return !key.empty() && !indexes_.contains(key);
    });
    if (others > 0) print_note(say("note.rows_kept", {{"file", path_}, {"count", others}}));
  }

  // The file is read each time, so that it may be edited, or graded into, while a class is graded.
  void save(const Grade& grade) const {
    StringSink row;
    const std::unique_ptr<Report> csv = make_class_csv(row);
    csv->add(Result::of(grade));
    csv->finish({});
    const std::size_t index = indexes_.at(MarksTable::key_of(grade.submission));
    const os::EditLock lock(path_);
    const os::Permit permit = os::Permit::to_edit(path_);
    MarksTable table = read();
    table.take_rows({path_, row.text()}, [&](const std::string& key) {
      return indexes_.contains(key) && indexes_.at(key) > index;
    });
    write_file(path_, table.text(), permit);
  }

 private:
  MarksTable read() const { return {path_, text_if_a_file(path_)}; }

  std::string path_;
  std::map<std::string, std::size_t> indexes_;  // The order in which the submissions were named.
};

struct Graded {
  Grade grade;
  std::string failing_cases;  // As a scenario file, if feedback is written.
};

Graded grade_submission(const Submission& submission, const Checker& checker, bool keeps_cases) {
  Graded graded = {{submission.folder, submission.submitters, checker.blank_examination()}};
  Examination& examination = graded.grade.examination;
  std::string failing_cases;
  const auto keep_if_failed = [&](const Scenario& /*scenario*/, const Outcome& outcome) {
    if (keeps_cases && outcome.failure)
      failing_cases += to_yaml_document(*outcome.failure->scenario);
  };
  try {
    examination = checker.check(submission.folder, {.on_case = keep_if_failed});
  } catch (const BadInput& error) {
    examination.gaps = {{Gap::Kind::kNothingToJudge, verbatim(error.what())}};
  } catch (const std::logic_error& error) {
    // A mistake of ours, which one submission has met, must not stop the class or give it a 0.
    examination.gaps = {
        {Gap::Kind::kNothingToJudge, verbatim(std::string("internal error: ") + error.what())}};
  }
  // The cases that were made small come first. With no tasks, none were.
  for (const Finding& finding : examination.findings) {
    const std::optional<Scenario> small =
        examination.tasks.empty() ? std::nullopt : case_of(finding);
    if (small) graded.failing_cases += to_yaml_document(*small);
  }
  graded.failing_cases += failing_cases;
  return graded;
}

// Saves each result when it arrives, so that an interrupted run loses none.
class Saver {
 public:
  Saver(const GradeOptions& options, const Submissions& submissions,
        const std::vector<std::string>& inputs) {
    if (options.csv && !os::is_a_stream(*options.csv))
      marks_.emplace(*options.csv, submissions, inputs);
    if (!options.out) return;
    for (const std::string& name :
         feedback_names(transformed(submissions.all, &Submission::folder))) {
      stems_.push_back(os::join_path(*options.out, name));
      os::require_replaceable(stems_.back() + ".yaml", {os::Permit::To::kOverwrite, inputs});
    }
  }

  // It may be called from any thread.
  void save(std::size_t index, const Graded& graded) {
    const std::scoped_lock lock(mutex_);
    if (!stems_.empty())
      write_feedback(stems_[index], feedback_text(graded.grade), graded.failing_cases);
    if (marks_) marks_->save(graded.grade);
  }

 private:
  std::mutex mutex_;
  std::vector<std::string> stems_;
  std::optional<MarksFile> marks_;
};

ClassPageSettings page_settings(const GradeOptions& options, const Submissions& submissions) {
  ClassPageSettings settings = {text_if_a_file(asserted(options.html))};
  for (const std::string& folder : submissions.listed)
    settings.everyone.insert(MarksTable::key_of(folder));
  if (options.csv) {
    for (const std::string& key :
         MarksTable(*options.csv, text_if_a_file(*options.csv)).submissions())
      settings.everyone.insert(key);
  }
  settings.everyone.erase("");  // Of a row that a person has added.
  return settings;
}

// Returns the exit status that the submissions call for.
ExitStatus grade_class(const GradeOptions& options, const Submissions& submissions,
                       const std::vector<std::string>& inputs, ReportSet& reports) {
  const int jobs = jobs_for(options.jobs);
  Saver saver(options, submissions, inputs);
  const bool shows_lines = options.out || options.html || !options.reports.requests.empty();
  const Checker checker(options.judging, jobs, shows_lines, reports);
  // These cannot wait for the table: the user may want to stop.
  for (const std::string& note : submissions.notes) print_note(note);
  reports.add_examination(checker.blank_examination());

  ExitStatus status = ExitStatus::kOk;
  std::size_t done = 0;
  const ProgressBar progress({"unit.submissions"}, submissions.all.size());
  const auto take_result = [&](const Graded& graded) {
    reports.add(Result::of(graded.grade));
    for (const Message& note : checker.notes_on_the_rubric(graded.grade.examination))
      reports.add_note(say(note));
    // A submission that does not compile is a result like any other, not an error of the command.
    if (verdict_of(graded.grade.examination) != Verdict::kPassed)
      status = std::max(status, ExitStatus::kFailed);
    // That is for the staff to put right, as when a folder does not exist.
    if (graded.grade.examination.has_a_gap(Gap::Kind::kNothingToJudge)) status = ExitStatus::kError;
    progress.show(++done);
  };
  OrderedPool<Graded> pool(jobs, kBacklog, take_result);
  for (std::size_t i = 0; i < submissions.all.size(); ++i) {
    pool.submit([&, i] {
      Graded graded = grade_submission(submissions.all[i], checker, options.out.has_value());
      saver.save(i, graded);
      return graded;
    });
  }
  pool.drain();
  return status;
}

}  // namespace

ExitStatus grade_command(const GradeOptions& options) {
  const Submissions submissions = find_submissions(options.folders);
  std::vector<std::string> inputs = options.judging.inputs();
  add_all(inputs, submissions.rosters);
  if (options.out) os::make_folders(*options.out);  // First, as the CSV may go there too.
  // A stream cannot be read back, so it is written as the other reports are.
  const std::optional<std::string> csv_stream =
      options.csv && os::is_a_stream(*options.csv) ? options.csv : std::nullopt;
  const auto make_page = [&](Sink& sink) {
    return make_class_page(sink, page_settings(options, submissions));
  };
  Outputs outputs({.options = options.reports,
                   .make_text = make_class_text,
                   .inputs = inputs,
                   .extra_files = {{csv_stream, make_class_csv}, {options.html, make_page}}});
  return outputs.report_on(
      [&](ReportSet& reports) { return grade_class(options, submissions, inputs, reports); });
}

}  // namespace tiltcheck
