// Scenarios as a JUnit class: a few lines for each, and one helper that shows the boards when a
// test fails. It needs only JUnit and the skeleton, and it reads back as the same cases.
#pragma once

#include <optional>
#include <string>

#include "harness/base/text.h"
#include "harness/course/edition.h"
#include "harness/scenario/scenario.h"

namespace tiltcheck {

class JunitClass {
 public:
  // Throws BadInput if the class cannot have that name.
  JunitClass(std::string name, const Edition& edition);

  // Adds a test of a playable scenario, less the expectations that the edition cannot answer. If it
  // cannot be a test, returns why.
  std::optional<std::string> add(const Scenario& scenario);

  // The whole file.
  std::string text() const;

 private:
  // A class that is itself called Test cannot import JUnit's annotation of that name.
  bool imports_test_annotation() const { return name_ != "Test"; }

  std::string name_;
  const Edition& edition_;
  UniqueNames method_names_;
  std::string methods_;
};

// A scenario as a JUnit test that stands alone. junit_class.h writes a whole class of shorter
// tests.

// Why a playable scenario cannot be a test of that edition, if it cannot.
std::optional<std::string> junit_obstacle(const Scenario& scenario, const Edition& edition);

// A method for each orientation, less the expectations that the edition cannot answer. It needs no
// helper and no import, so it can be pasted into any of the course's test classes. It compares tile
// by tile, rather than through the solution's `equals`.
std::string junit_methods(const Scenario& scenario, const Edition& edition, UniqueNames& names);

}  // namespace tiltcheck
