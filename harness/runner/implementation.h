#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/java/build.h"
#include "harness/subject/process_subject.h"

namespace tiltcheck {

// What the user asked to test: a Java solution, a command, or with neither the built-in engine.
struct ImplementationChoice {
  std::optional<std::string> java;
  std::optional<std::string> command;
  Patience patience;

  bool outside() const { return java || command; }
};

// A subject that is ready to run, with all that it needs kept alive.
class Implementation {
 public:
  // Throws Error if it cannot be built or started. Starts a JDK of its own if it needs one and none
  // is shared with it.
  explicit Implementation(const ImplementationChoice& choice, Jdk* shared_jdk = nullptr);

  Subject& subject() { return *subject_; }
  // On how it was built, and how it has behaved so far.
  std::vector<std::string> notes() const;

 private:
  std::optional<Jdk> jdk_;
  std::optional<JavaBuild> build_;
  std::unique_ptr<Subject> subject_;
};

}  // namespace tiltcheck
