#pragma once

#include "harness/findings/examination.h"
#include "harness/grading/grading.h"

namespace tiltcheck {

// What became of one submission.
struct Grade {
  std::string submission;
  Submitters submitters;
  Examination examination;
};

// "pass", "fail" or "error", as the table of a class has it.
std::string_view verdict_word(const Examination& examination);

// Nothing unless one of them has another submission.
std::optional<Message> note_on_resubmission(const Submitters& submitters);

// The ids of its findings, each once. If it has none and no verdict either, the reason for that.
// The table, the CSV file and the page of a class all count these.
std::vector<std::string> faults_listed_for(const Examination& examination);

}  // namespace tiltcheck
