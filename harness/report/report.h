// The one way out: every command that judges something gives its results to reports, and each
// report lays them out in its own format.
#pragma once

#include "harness/findings/examination.h"
#include "harness/replay/replayed.h"

namespace tiltcheck {

struct Grade;

// A game, and the position of it to show: its end, or the move that was asked for.
struct ShownGame {
  const Replayed* game;
  Reached position;
};

// An error as standard error shows it, in whole lines.
struct ErrorText {
  std::string lines;
};

// One entry of a report: a case, a game, a task, a submission, or a known fault in an audit. What
// kept a thing from being judged is a result too, with the status kError.
struct Result {
  std::string file;
  int line = 0;
  std::string name;
  Status status = Status::kPassed;
  std::string message;
  std::shared_ptr<const Failure> failure;
  bool is_listed = false;  // The list of known failures decided its status.
  // A report may use what these point to until its add() returns. The scenario is an audit's case.
  std::variant<std::monostate, ErrorText, ShownGame, const Grade*, const Scenario*> detail;

  // Whether it is a line of the list of known failures that is not true. That is no finding.
  bool is_an_untrue_listing() const { return is_listed && status == Status::kFailed; }
  // "FILE:LINE: MESSAGE".
  std::string placed_message() const { return place(file, {line}) + ": " + message; }

  // Null unless that is the detail.
  template <typename Detail>
  const Detail* as() const {
    return std::get_if<Detail>(&detail);
  }
  const Grade* grade() const {
    return as<const Grade*>() == nullptr ? nullptr : *as<const Grade*>();
  }

  static Result of(const Scenario& scenario, const Outcome& outcome);
  static Result of(const ShownGame& shown);
  static Result of(const Grade& grade);
  static Result of(const Diagnostic& diagnostic);
  // For an error that has no place in a file, such as a failed start.
  static Result of_error(const std::string& message);
};

// What is known once every result is in.
struct Summary {
  Counts counts;  // Of the results.
  std::vector<std::string> notes;
  Examination examination;  // Empty unless the command examined one subject.

  // The notes, and then the counts.
  std::string closing_lines() const;
};

// One format of results. Its sink must outlive it.
class Report {
 public:
  explicit Report(Sink& sink) : sink_(sink) {}
  virtual ~Report() = default;

  virtual void add(const Result& /*result*/) {}
  virtual void finish(const Summary& /*summary*/) {}

 protected:
  Sink& sink_;
};

// Counts results, and gives each to several reports.
class ReportSet {
 public:
  void add_report(std::unique_ptr<Report> report) { reports_.push_back(std::move(report)); }
  void add(const Result& result);
  // Each is kept once.
  void add_note(const std::string& note);
  // Adds its notes, and a result for each thing in it that was not a case or a game: a task, a
  // finding of a hunt or of no case, and a gap that decides the verdict.
  void add_examination(Examination examination);
  const Counts& counts() const { return summary_.counts; }
  void finish();

 private:
  std::vector<std::unique_ptr<Report>> reports_;
  Summary summary_;
};

}  // namespace tiltcheck
