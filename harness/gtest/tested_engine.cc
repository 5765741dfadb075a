#include "harness/gtest/tested.h"
#include "harness/os/process.h"
#include "harness/subject/engine_subject.h"
#include "harness/subject/process_subject.h"

namespace tiltcheck {

Tested start_tested(const std::optional<std::string>& command, const SubjectLimits& limits) {
  if (!command) return {std::make_unique<EngineSubject>(make_engine(), /*is_a_users=*/true)};
  const Launcher launch = [words = os::parse_command(*command)] {
    return os::start_process(words);
  };
  return {std::make_unique<ProcessSubject>(launch, ProcessOptions{limits})};
}

}  // namespace tiltcheck
