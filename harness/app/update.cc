#include <algorithm>

#include "harness/app/commands.h"
#include "harness/base/escape.h"
#include "harness/files/case_files.h"
#include "harness/formats/edit/scenario_file.h"
#include "harness/os/file.h"
#include "harness/os/output.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

// `git apply` takes only a path from the current folder, with no `./` and no symlink in it.
std::string path_in_diff(const std::string& path) {
  std::string relative = os::relative_path(os::real_path(path), os::real_path("."));
  if (!relative.starts_with("../")) return relative;
  // No patch can reach outside that folder, so the path is only for a person to read.
  return path.substr(path.find_first_not_of('/'));
}

// A patch needs every byte as it is, but a terminal must not be given a file's control characters.
void print_diffs(const std::string& diffs) {
  print_text(os::Output().is_terminal() ? printable_lines(diffs) : diffs);
}

// Updates one file, unless it is only to be checked. Returns the diff.
std::string update_file(const std::string& path, const UpdateOptions& options) {
  const bool piped = path == "-";
  std::optional<os::EditLock> lock;
  if (!piped) lock.emplace(path);
  const os::Permit permit = os::Permit::to_edit(path);
  Input input = os::open_input(path);
  const std::string name = input.name();
  const Update update = update_expectations(ScenarioFile(name, read_for_editing(std::move(input))),
                                            options.overwrite);
  for (const std::string& wrong : update.wrong_values) {
    print_note(wrong + " has a value that disagrees with the rules; use --overwrite to correct it");
  }
  if (!options.check && (piped || !update.diff.empty())) write_file(path, update.bytes, permit);
  const bool printed_the_new_text = piped && !options.check;
  if (update.diff.empty() || printed_the_new_text) return "";
  return diff_header(piped ? name : path_in_diff(path)) + update.diff;
}

}  // namespace

ExitStatus update_command(const UpdateOptions& options) {
  ExitStatus status = ExitStatus::kOk;
  const auto report = [&](const Diagnostic& problem) {
    standard_error().write(to_string(problem));
    status = ExitStatus::kError;
  };
  const CaseFiles files(options.paths, Purpose::kEdit);
  for (const Diagnostic& problem : files.problems()) report(problem);

  // The diffs are printed at the end, so that a reader who stops early, as `head` does, cannot stop
  // the files from being updated.
  std::string diffs;
  for (const std::string& path : files.paths()) {
    try {
      diffs += update_file(path, options);
    } catch (const BadFile& error) {
      report(error.diagnostic());
    } catch (const Error& error) {
      report({path, {}, error.what()});
    }
  }
  print_diffs(diffs);
  return options.check && !diffs.empty() ? std::max(status, ExitStatus::kFailed) : status;
}

}  // namespace tiltcheck
