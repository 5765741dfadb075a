// Every report that there is.
#pragma once

#include "harness/report/failure_text.h"
#include "harness/report/report.h"

namespace tiltcheck {

struct TextSettings {
  TextStyle style;
  bool all_failures = false;            // Show every failure, or every fault of every task.
  bool show_tests = false;              // For tasks: show each fault as YAML and JUnit too.
  std::optional<std::string> task;      // For tasks: the id of the one whose fault is shown.
  bool all_boards = false;              // For games: show the board after every move.
  std::optional<std::int64_t> at_move;  // For games: show the board after this move.
};

// Each command has its own text for people to read.
using TextMaker = std::unique_ptr<Report> (*)(Sink&, const TextSettings&);
std::unique_ptr<Report> make_cases_text(Sink& sink, const TextSettings& settings);
std::unique_ptr<Report> make_check_text(Sink& sink, const TextSettings& settings);
std::unique_ptr<Report> make_hunt_text(Sink& sink, const TextSettings& settings);
std::unique_ptr<Report> make_replay_text(Sink& sink, const TextSettings& settings);
std::unique_ptr<Report> make_class_text(Sink& sink, const TextSettings& settings);
std::unique_ptr<Report> make_audit_text(Sink& sink, const TextSettings& settings);

// The verdict and the points, the screen of `check`, and then each finding that is not on it.
std::string feedback_text(const Grade& grade);

// The formats for programs are the same for every command.
std::unique_ptr<Report> make_json_report(Sink& sink);
std::unique_ptr<Report> make_junit_report(Sink& sink);
std::unique_ptr<Report> make_tap_report(Sink& sink);
// One self-contained page with the tasks and the faults.
std::unique_ptr<Report> make_fault_page(Sink& sink);
// The results.json of a Gradescope autograder.
std::unique_ptr<Report> make_gradescope_report(Sink& sink);

// These have flags of their own. They write nothing if they get no result that they can show.
std::unique_ptr<Report> make_class_csv(Sink& sink);
struct ClassPageSettings {
  std::string
      earlier_page;  // The one that it replaces. Its students stay, unless they are graded again.
  std::set<std::string>
      everyone;  // As MarksTable::key_of() gives them. The page says if it lacks any.
};
// One self-contained page of statistics, with the report of each submission.
std::unique_ptr<Report> make_class_page(Sink& sink, ClassPageSettings settings);
// The case of each finding or of each fault that an audit missed, as a scenario file.
std::unique_ptr<Report> make_kept_cases(Sink& sink);
// The same for the moves at which games went wrong.
std::unique_ptr<Report> make_kept_moves(Sink& sink);

struct ReplayPageSettings {
  std::string title;
  std::optional<std::string> program;  // The command or the Java folder that was tested.
  std::optional<std::int64_t> opening_move;
};
// One self-contained page that plays the games back.
std::unique_ptr<Report> make_replay_page(Sink& sink, ReplayPageSettings settings);

// For standard error: the errors as they come, and with `with_notes` the notes at the end.
std::unique_ptr<Report> make_error_log(Sink& sink, bool with_notes);

}  // namespace tiltcheck
