#include "harness/app/options.h"

#include <algorithm>

#include "harness/app/outputs.h"
#include "harness/base/text.h"
#include "harness/java/build.h"
#include "harness/java/jdk.h"
#include "harness/java/solution.h"
#include "harness/judge/trial.h"
#include "harness/os/environment.h"
#include "harness/os/paths.h"
#include "harness/report/failure_text.h"
#include "harness/subject/engine_subject.h"
#include "harness/subject/process_subject.h"

namespace tiltcheck {

std::span<const EmbeddedFile> built_in_cases();

namespace {

std::unique_ptr<Subject> start_program(const std::string& command_line,
                                       const ProcessOptions& options) {
  const auto command = os::parse_command(command_line);
  try {
    return std::make_unique<ProcessSubject>([command] { return os::start_process(command); },
                                            options);
  } catch (const StartError& error) {
    const std::string& program = command.words[0];
    if (os::file_extension(program) != ".java" && !os::is_a_folder(program)) {
      throw;
    }
    throw StartError(std::string(trim(error.what())) +
                     "\n--impl takes a command to run. For a course project, give `--java DIR`.");
  }
}

}  // namespace

std::unique_ptr<Subject> start_subject(const SubjectOptions& options) {
  if (options.java && options.command) throw BadInput("give --java or --impl, not both");
  if (options.edition != nullptr && !options.java)
    throw BadInput("--edition applies only to a Java solution, so it needs --java");
  if (options.java) {
    // The solution is looked for first, so that a mistyped folder is reported without any wait.
    Solution solution = find_solution(*options.java, options.edition);
    return start_solution(std::make_shared<Jdk>(), std::move(solution), options.limits,
                          options.traits);
  }
  if (options.command) return start_program(*options.command, {options.limits, options.traits});
  if (options.traits.goal || options.traits.spawns || options.traits.sizes) {
    throw BadInput(
        "--goal, --spawns and --sizes describe your own game, so they need --impl or --java");
  }
  return std::make_unique<EngineSubject>();
}

std::vector<std::string> files_named_in(const SubjectOptions& options) {
  std::vector<std::string> files;
  if (!options.command) return files;
  const std::vector<std::string> words = os::parse_command(*options.command).words;
  if (const auto program = os::find_program(words[0], os::search_path())) files.push_back(*program);
  for (const std::string& word : words) {
    files.push_back(word);
    // A word may be a whole command line for `sh -c`, or a flag with a file for its value.
    for (std::string_view rest = word; !rest.empty();) {
      const std::size_t end = std::min(rest.find_first_of(" \t'\"=;&|<>()"), rest.size());
      files.emplace_back(rest.substr(0, end));
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
  }
  std::erase(files, "-");  // Elsewhere this means our own standard input.
  return files;
}

int jobs_for(std::optional<std::int64_t> requested) {
  constexpr std::int64_t kMostJobs = 32;  // Each thread's stack counts against a limit on memory.
  return static_cast<int>(std::min(requested.value_or(os::usable_cores()), kMostJobs));
}

CaseFiles case_files(std::span<const std::string> paths, bool with_built_in) {
  return CaseFiles(paths, Purpose::kRun, {built_in_cases(), with_built_in || paths.empty()});
}

std::vector<Entry> read_right_cases(const CaseFiles& files, int jobs, ReportSet& reports) {
  EngineSubject rules;
  std::vector<Entry> cases;
  files.read({.jobs = jobs, .on_note = notes_into(reports)}, [&](Entry entry) {
    if (!entry.scenario) {
      reports.add(Result::of(asserted(entry.problem)));
    } else if (const Outcome outcome = judge(*entry.scenario, rules); outcome.failure) {
      Result result = Result::of(*entry.scenario, outcome);
      result.status = Status::kError;
      result.detail = ErrorText{failure_text(*outcome.failure)};
      reports.add(result);
    } else {
      cases.push_back(std::move(entry));
    }
  });
  if (const std::size_t problems = reports.counts().errors; problems > 0) {
    throw BadInput("the cases must be readable and agree with the rules; fix the " +
                   counted(problems, "problem") + " above");
  }
  return cases;
}

}  // namespace tiltcheck
