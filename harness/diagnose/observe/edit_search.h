// Tries small edits of a solution, to find the line of its bug. It never changes a verdict.
#pragma once

#include "harness/diagnose/observe/copy_process.h"
#include "harness/diagnose/observe/wrong_run.h"

namespace tiltcheck {

struct SmallEdit {
  std::string kind;  // With "edit." before it, the key of a sentence.
  SourceLine line;
};

// `copy.table` has a line for each edit, as the Java class Edits writes it. Throws BadInput.
std::vector<SmallEdit> edits_of(const RewrittenCopy& copy);

struct Repair {
  // The first makes the shown case pass. None of them makes a case fail that passed before it.
  std::vector<const SmallEdit*> edits;
  bool passes_the_task = false;  // With all of them.
};

// `shown` is a failing case, and `task` is all that right code passes. Where several edits would
// do, one near the `suspects` is preferred. The work is limited by a count, so that the result is
// the same on every computer. If the copy breaks down, nothing is found.
Repair search_for_a_repair(const Script& shown, std::span<const Script> task,
                           std::span<const SmallEdit> edits, std::span<const Place> suspects,
                           CopyProcess& copy);

// What a repair shows of where the bug is. It never tells the edits themselves.
std::vector<Place> places_of(const Repair& repair, bool has_a_task);

}  // namespace tiltcheck
