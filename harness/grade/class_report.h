#pragma once

#include <span>
#include <string>
#include <vector>

#include "harness/grade/grade.h"

namespace tiltcheck {

// A table with a row a submission, and a last line of counts.
std::string class_table(std::span<const Grade> grades);

std::string class_csv(std::span<const Grade> grades);

// A distinct file name for each submission: its folder's, or its path's where folders share a name.
std::vector<std::string> feedback_names(std::span<const std::string> submissions);

// Writes STEM.txt, and STEM.yaml if a case failed; removes an earlier STEM.yaml if none did.
void write_feedback(const Grade& grade, const std::string& stem);

}  // namespace tiltcheck
