#include <algorithm>

#include "harness/java/build.h"
#include "harness/subject/process_subject.h"
#include "harness/words/words.h"

namespace tiltcheck {

std::unique_ptr<Subject> start_solution(const std::shared_ptr<Jdk>& jdk, Solution solution,
                                        const SubjectLimits& limits, const Traits& traits) {
  // Each function below holds the scratch folders that its command needs.
  const auto build = std::make_shared<const JavaBuild>(*jdk, std::move(solution), limits.timeout);
  const Launcher launch = [jdk, build] { return os::start_process(build->command()); };
  ProcessOptions options = {limits, traits, /*checks_adapter=*/false, build->solution().notes};
  options.traits.file = build->solution().sources[0].path;
  options.traits.edition_is_a_guess = build->solution().edition_is_a_guess;
  options.written_tasks = [build](const Edition& edition) {
    return written_tasks(build->compiled_sources(), edition);
  };
  options.build_copy = [jdk, build](Rewriting kind) {
    const auto rewritten = std::make_shared<const RewrittenBuild>(*jdk, *build, kind);
    RewrittenCopy copy = {[rewritten] { return os::start_process(rewritten->command()); },
                          rewritten->table()};
    for (const JavaSource& source : rewritten->files()) {
      copy.files.push_back(
          std::make_shared<const SourceFile>(SourceFile{source.path, source.text}));
    }
    return copy;
  };
  const auto start = [&] {
    auto subject = std::make_unique<ProcessSubject>(launch, options);
    // The solution shares its process with the adapter, and so could have answered for it.
    const Edition* said = subject->traits().edition;
    if (said == nullptr || std::ranges::count(build->solution().editions(), said->name,
                                              &RecognitionRule::edition) == 0)
      throw StartError(say("reply.forged"));
    return subject;
  };
  try {
    return start();
  } catch (const StartError& error) {
    // A message about a lack of memory, say, is no proof that the machine is at fault, as a
    // solution can print anything. If Java can start now, the lack may have passed, so the solution
    // gets one more try.
    jdk->throw_if_java_cannot_start();
    if (!sign_of_machine_failure(error.what())) throw;
    return start();
  }
}

}  // namespace tiltcheck
