#include "harness/runner/implementation.h"

#include <utility>

#include "harness/subject/engine_subject.h"

namespace tiltcheck {

Implementation::Implementation(const ImplementationChoice& choice, Jdk* shared_jdk) {
  if (choice.java && choice.command) throw Error("give --java or --impl, not both");
  if (choice.java) {
    Solution solution = find_solution(*choice.java);
    const JavaBuild& build =
        build_.emplace(shared_jdk != nullptr ? *shared_jdk : jdk_.emplace(), std::move(solution));
    subject_ = std::make_unique<ProcessSubject>(build.command(), choice.patience);
  } else if (choice.command) {
    subject_ = std::make_unique<ProcessSubject>(parse_command(*choice.command), choice.patience);
  } else {
    subject_ = std::make_unique<EngineSubject>();
  }
}

std::vector<std::string> Implementation::notes() const {
  std::vector<std::string> notes = subject_->notes();
  if (build_) notes.insert(notes.begin(), build_->notes().begin(), build_->notes().end());
  return notes;
}

}  // namespace tiltcheck
