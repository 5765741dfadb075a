#pragma once

#include <variant>

#include "harness/diagnose/faults/fault.h"
#include "harness/judge/helper_calls.h"
#include "harness/judge/outcome.h"

namespace tiltcheck {

struct SourceLine {
  std::shared_ptr<const SourceFile> file;
  int number = 0;  // From 1.

  // As "Model.java:139".
  std::string label() const;
  // The same with the file's whole path, so that a click on it opens the file.
  std::string link() const;
  // Without its indentation and its line end.
  std::string text() const;
};

// A variable or a field, as a debugger would show it.
struct Variable {
  std::string name;
  std::string value;
  std::optional<SourceLine> set_at;  // Unset if no line of the student's is known to have set it.
  bool was_passed = false;           // That line is a call, and this a parameter.
};

// One thing that happened.
struct Fact {
  SourceLine line;
  Message what;                 // As "moved the 2 at (0, 1) to (0, 3)".
  bool is_marked = false;       // It is the first step that the rules cannot explain.
  Rows board;                   // As this step left it. Empty if the step is not about the board.
  std::vector<Square> squares;  // Those that it is about.
  bool is_decisive =
      false;  // No step is wrong in itself, and this is where the right one was missed.
  std::vector<Variable> values;  // Those that decided it, as they were just before.
};

// A line to look at. The bug may be elsewhere.
struct Place {
  SourceLine line;
  Message why;                // Whole sentences.
  bool is_confirmed = false;  // A small edit at this line made the task pass.
};

struct Observation {
  static constexpr std::size_t kMostPlaces = 3;

  std::vector<Fact> facts;         // In the order in which they happened.
  std::vector<Message> remarks;    // Sentences on what did not happen, which has no line.
  std::vector<Place> places;       // The best first.
  std::optional<Message> trouble;  // Why there is nothing above.
  bool remarks_name_a_square = false;
};

// Failures of cases that share a cause.
struct WrongStep {
  Failures failures;  // Never empty. The best ones to show come first.
  // How many of the first failures the explanation fits. In the rest, something else is wrong too.
  std::size_t explained = 1;
  std::size_t count = 1;  // How many failures it stands for, kept or not.
  bool count_is_exact = true;
  bool repeats_alone = true;  // False if its first failure did not happen again in a new process.
  Focus focus;                // What the subject had in focus when it failed.

  const Failure& first() const { return *failures.at(0); }
};

// A crash, a hang or a reply out of step, which no case repeated when it was run alone.
struct Breakdown {
  Message cause;
};

// How far a task has come, if it is right up to one of the handout's steps. Each is whole
// sentences.
struct Progress {
  Message what_works;
  Message next_step;
};

// One thing that is wrong. Every command and every report tells of it from here.
struct Finding {
  using What = std::variant<WrongStep, WrongHelperCall, MissingMethod, Breakdown>;

  explicit Finding(What wrong, const Fault* fault = nullptr, std::vector<Side> sides = {});

  // Each is null unless that is what is wrong.
  const WrongStep* step() const { return std::get_if<WrongStep>(&what); }
  const WrongHelperCall* helper_call() const { return std::get_if<WrongHelperCall>(&what); }

  What what;
  const Fault* known;                // Null if no known fault could be shown to be the cause.
  std::vector<Side> only_toward;     // If that fault shows only in tilts toward these sides.
  std::string id;                    // The known fault's, or else one for the rule that was broken.
  std::optional<Task> task;          // Set if tasks were judged, and it could be put down to one.
  std::optional<Observation> lines;  // Set for a Java solution whose code was run.
  std::optional<Progress> progress;  // Set if it shows only that a step is not written yet.
};

// What is wrong with a subject that has been judged, and is no single case's failure.
std::vector<Finding> findings_of_no_case(const Subject& subject);

}  // namespace tiltcheck
