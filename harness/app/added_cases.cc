// Cases are added to a file, which keeps all that it had.
#include <unordered_set>

#include "harness/app/outputs.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/edit/scenario_file.h"
#include "harness/formats/read.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

ScenarioFile read_to_add_to(const std::string& path) {
  const bool exists = os::kind_of(path) != os::PathKind::kMissing;
  return {path, exists ? read_for_editing(os::open_input(path)) : ""};
}

// The same for two cases that test the same, whatever they are called.
std::string what_it_tests(const Scenario& scenario) {
  return to_yaml({.start = scenario.start,
                  .all_orientations = scenario.all_orientations,
                  .steps = scenario.steps});
}

}  // namespace

void require_a_file_of_cases(const std::string& path) {
  try {
    read_to_add_to(path);
  } catch (const BadFile& error) {
    Diagnostic problem = error.diagnostic();
    problem.message = "cases cannot be added to this file: " + problem.message;
    throw BadFile(problem);
  }
  const os::Output can_be_written(path, os::Permit::to_edit(path));
}

void add_cases(const std::string& path, std::vector<Scenario> cases, bool skips_those_it_has) {
  const os::EditLock lock(path);
  const os::Permit permit = os::Permit::to_edit(path);
  const ScenarioFile file = read_to_add_to(path);
  if (skips_those_it_has) {
    std::unordered_set<std::string> had;
    for (const Scenario& scenario : file.scenarios()) had.insert(what_it_tests(scenario));
    std::erase_if(cases,
                  [&](const Scenario& scenario) { return had.contains(what_it_tests(scenario)); });
  }
  if (!cases.empty()) write_file(path, append_cases(file, cases), permit);
}

}  // namespace tiltcheck
