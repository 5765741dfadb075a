#include <algorithm>

#include "harness/java/build.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"
#include "harness/subject/process_subject.h"
#include "harness/words/words.h"

namespace tiltcheck {

ObservedBuild::ObservedBuild(Jdk& jdk, const JavaBuild& untouched) {
  std::vector<std::string> copies;
  const auto copy = [&](const JavaSource& source) {
    // Each has a folder of its own, as two packages may have a file of one name.
    const std::string folder = "src" + std::to_string(copies.size());
    copies.push_back(
        scratch_.write(os::join_path(folder, os::file_name(source.path)), source.text));
  };
  const std::vector<JavaSource> compiled = untouched.compiled_sources();
  for (const JavaSource& source : compiled) {
    if (is_a_given_class(os::file_stem(source.path))) continue;
    files_.push_back(source);
    copy(source);
  }
  // The Board has no sites, but reports the calls that it gets. The Instrumenter needs it last.
  for (const JavaSource& source : compiled) {
    if (os::file_stem(source.path) == "Board") copy(source);
  }
  const std::string table = os::join_path(scratch_.path(), "sites");
  jdk.instrument(table, copies);
  site_table_ = os::read_file(table);

  // The classes that were not rewritten come from the untouched build.
  const std::string classes = os::join_path(scratch_.path(), "classes");
  std::vector<std::string> class_path = untouched.class_path();
  class_path.insert(class_path.begin(), classes);
  std::vector<std::string> arguments = {"-d", classes, "-implicit:none", "-cp",
                                        class_path_text(jdk.with_adapter(class_path))};
  arguments.insert(arguments.end(), copies.begin(), copies.end());
  if (const std::optional<std::string> messages = jdk.compile(arguments)) {
    throw StartError("the observed copy does not compile:\n" + *messages);
  }
  command_ = jdk.adapter_command({"Observer", scratch_.path(), class_path, untouched.class_name(),
                                  untouched.solution().editions()});
}

std::unique_ptr<Subject> start_solution(const std::shared_ptr<Jdk>& jdk, Solution solution,
                                        const SubjectLimits& limits, const Traits& traits) {
  // Each function below holds the scratch folders that its command needs.
  const auto build = std::make_shared<const JavaBuild>(*jdk, std::move(solution));
  const Launcher launch = [jdk, build] { return os::start_process(build->command()); };
  ProcessOptions options = {limits, traits, /*checks_adapter=*/false, build->solution().notes};
  options.traits.file = build->solution().sources[0].path;
  options.traits.edition_is_a_guess = build->solution().edition_is_a_guess;
  options.build_observed_copy = [jdk, build] {
    const auto observed = std::make_shared<const ObservedBuild>(*jdk, *build);
    ObservedCopy copy = {[observed] { return os::start_process(observed->command()); },
                         observed->site_table()};
    for (const JavaSource& source : observed->files()) {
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
