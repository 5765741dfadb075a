#include "harness/files/case_files.h"

#include <algorithm>
#include <utility>

#include "harness/base/text.h"
#include "harness/course/edition.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

constexpr std::string_view kPointerToCheck = "; to test your project, run `tiltcheck check`";

// Any other Java file may hold JUnit tests, which are cases.
bool is_a_students_file(const std::string& path) {
  return std::ranges::any_of(all_editions(), [&](const Edition& edition) {
    return os::file_extension(path) == ".java" && os::file_stem(path) == student_class_of(edition);
  });
}

// A test in another workspace names a built-in file by its path under Bazel.
bool is_path_of(const EmbeddedFile& file, const std::string& path) {
  return path == file.path || (path.starts_with("../tiltcheck") && path.ends_with(file.path));
}

}  // namespace

Source file_source(const std::string& path) {
  return [path] { return os::open_input(path); };
}

CaseFiles::CaseFiles(std::span<const std::string> paths, Purpose purpose, BuiltInCases built_in)
    : purpose_(purpose) {
  if (built_in.are_all_wanted) {
    for (const EmbeddedFile& file : built_in.files) add_built_in(file);
    built_in_files_ = built_in.files.size();
  }
  for (const std::string& path : paths) {
    if (purpose == Purpose::kRun && add_line(path, built_in.files)) continue;
    if (is_a_students_file(path)) {
      add_problem(path, "this is Java code, not a file of cases" + std::string(kPointerToCheck));
      continue;
    }
    if (path == "-" || !os::is_a_folder(path)) {
      add_file(path);
      continue;
    }
    const std::size_t before = sources_.size();
    has_met_a_solution_ = false;
    std::vector<std::string> ancestors;
    add_folder(path, /*is_hidden=*/false, ancestors);
    if (sources_.size() > before) continue;
    const std::string lack =
        purpose == Purpose::kReplay
            ? "this folder has no recording, and no file with an ending such as .log or .yaml"
            : "this folder has no .yaml or .yml file, and no .json file with cases";
    add_problem(path, lack + std::string(has_met_a_solution_ ? kPointerToCheck : ""));
  }
}

void CaseFiles::read(const ReadOptions& options, const EntrySink& sink,
                     const std::function<bool()>& wanted) const {
  std::map<std::size_t, WantedLine> lines = lines_;
  const auto take = [&](Entry entry) {
    entry.is_built_in = entry.source < built_in_files_;
    const auto found = lines.find(entry.source);
    if (found == lines.end()) return sink(std::move(entry));
    WantedLine& sought = found->second;
    if (!entry.scenario) {
      sought.problems.push_back(std::move(entry));
    } else if (entry.scenario->line == sought.line) {
      sought.is_found = true;
      sink(std::move(entry));
    } else if (entry.scenario->line < sought.line) {
      sought.start_above = entry.scenario->line;
    }
  };
  read_entries(sources_, options, take, wanted);
  for (auto& [source, sought] : lines) {
    if (sought.is_found || !wanted()) continue;
    // The case may be one that cannot be read.
    for (Entry& problem : sought.problems) sink(std::move(problem));
    if (!sought.problems.empty()) continue;
    std::string message = "no case starts on this line";
    if (sought.start_above > 0)
      message += "; the one above starts on line " + std::to_string(sought.start_above);
    sink({.problem = Diagnostic{sought.file, {sought.line}, message}});
  }
}

bool CaseFiles::add_line(const std::string& word, std::span<const EmbeddedFile> built_in) {
  if (os::is_a_file(word)) return false;
  // A FAIL line has one more colon, which is easily copied too.
  const std::string_view named =
      std::string_view(word).substr(0, word.size() - (word.ends_with(':') ? 1 : 0));
  const std::size_t colon = named.rfind(':');
  if (colon == kNowhere) return false;
  const std::int64_t line = parse_integer(named.substr(colon + 1)).value_or(0);
  if (line < 1 || !std::in_range<int>(line)) return false;
  const std::string path(named.substr(0, colon));
  const auto ours = std::ranges::find_if(
      built_in, [&](const EmbeddedFile& file) { return is_path_of(file, path); });
  if (os::kind_of(path) == os::PathKind::kMissing && ours != built_in.end()) {
    add_built_in(*ours);
  } else {
    add_file(path);
  }
  lines_[sources_.size() - 1] = {path, static_cast<int>(line)};
  return true;
}

void CaseFiles::add_built_in(const EmbeddedFile& file) {
  sources_.emplace_back([file] { return Input::from_text(std::string(file.path), file.text); });
}

void CaseFiles::add_file(const std::string& path) {
  paths_.push_back(path);
  sources_.push_back(file_source(path));
}

void CaseFiles::add_problem(const std::string& path, const std::string& message) {
  const Diagnostic& problem = problems_.emplace_back(Diagnostic{path, {}, message});
  sources_.emplace_back([problem]() -> Input { throw BadFile(problem); });
}

// `ancestors` are the real paths of the folders that are being listed.
void CaseFiles::add_folder(const std::string& folder, bool is_hidden,
                           std::vector<std::string>& ancestors) {
  const std::string real = os::real_path(folder);
  if (std::ranges::count(ancestors, real) > 0) {
    if (!is_hidden)
      add_problem(folder, "this symlink makes a loop: it leads back to a folder that contains it");
    return;
  }
  std::vector<std::string> children;
  try {
    children = os::list_folder(folder);
  } catch (const SystemError& error) {
    if (!is_hidden) add_problem(folder, error.what());
  }

  ancestors.push_back(real);
  for (const std::string& child : children) {
    const std::string name = os::file_name(child);
    if (os::is_a_programs_own(name)) continue;
    const bool child_is_hidden = is_hidden || name.starts_with('.');
    if (os::is_a_folder(child)) {
      add_folder(child, child_is_hidden, ancestors);
    } else {
      add_found_file(child, child_is_hidden);
    }
  }
  ancestors.pop_back();
}

// Hidden places, such as `.github`, are full of other programs' YAML. Only what plainly holds cases
// is taken from them, and nothing else in them is a problem.
void CaseFiles::add_found_file(const std::string& path, bool is_hidden) {
  const os::PathKind kind = os::kind_of(path);
  if (kind == os::PathKind::kFile) {
    has_met_a_solution_ |= is_a_students_file(path);
    if (suits(path, purpose_, is_hidden)) add_file(path);
    return;
  }
  const bool is_wanted = is_named_to_suit(path, purpose_);
  if (is_hidden) return;
  if (kind == os::PathKind::kSymlinkLoop) {
    add_problem(path, "this symlink makes a loop: it leads back to itself");
  } else if (is_wanted && kind == os::PathKind::kMissing) {
    add_file(path);  // A broken symlink, which reading will report.
  } else if (is_wanted) {
    add_problem(path, "this is not a regular file");  // Opening a pipe could wait for ever.
  }
}

}  // namespace tiltcheck
