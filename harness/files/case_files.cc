#include "harness/files/case_files.h"

#include <algorithm>

#include "harness/base/text.h"
#include "harness/java/solution.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

// How one syntax writes a key, and the start of a board after it.
struct BoardKey {
  std::string_view key;
  std::string_view up_to_colon;
  std::string_view up_to_board;
  std::string_view board_starts;  // Besides a digit.
};

constexpr BoardKey kBeforeInJson = {"\"before\"", " \t\r\n", " \t\r\n[{\"\\n", "._|]"};
constexpr BoardKey kBeforeInYaml = {"before", "\"' \t", " \t\r\n[{\"'-", "._|]>&*#"};

// Every case has a `before` with a board in it. tiltcheck's own JSON report has that key too, but
// only after a `status`, which no case has.
bool holds_cases(std::string_view start, const BoardKey& syntax) {
  const std::string text = lowercase(start);
  const std::string_view key = syntax.key;
  for (std::size_t at = text.find(key); at != kNowhere; at = text.find(key, at + 1)) {
    const std::size_t colon = text.find_first_not_of(syntax.up_to_colon, at + key.size());
    if (colon == kNowhere || text[colon] != ':') continue;
    // A board starts with a square or a frame, after any brackets and quotes. Other files have
    // words.
    const std::size_t value = text.find_first_not_of(syntax.up_to_board, colon + 1);
    if (value == kNowhere) continue;
    if (is_digit(text[value]) || contains(syntax.board_starts, text.substr(value, 1))) {
      return text.find("\"status\":") > at;
    }
  }
  return false;
}

// A case whose `before` is misspelt must be reported, not passed over. Other programs' files have
// keys such as `expire_after: 30`, so an `after` counts only together with a `side`.
bool holds_the_rest_of_a_case(std::string_view yaml) {
  BoardKey after = kBeforeInYaml;
  after.key = "after";
  return holds_cases(yaml, after) && contains(lowercase(yaml), "side:");
}

// A board can be written in more ways than holds_cases() knows, and a good case must never be lost.
bool starts_with_a_good_case(std::string_view start) {
  const std::vector<Entry> entries = read_entries("", start);
  return !entries.empty() && entries.front().scenario.has_value();
}

constexpr std::string_view kPointerToCheck = "; to test your project, run `tiltcheck check`";

// Any other Java file may hold JUnit tests, which are cases.
bool is_a_students_file(const std::string& path) {
  return std::ranges::any_of(all_editions(), [&](const Edition& edition) {
    return os::file_extension(path) == ".java" && os::file_stem(path) == student_class_of(edition);
  });
}

// A folder may have any other JSON in it, such as a package.json or a recorded game.
// A hidden one may have any other YAML too.
bool is_file_of_cases(const std::string& path) {
  try {
    Input input = os::open_input(path);
    const std::string_view start = input.peek();
    if (os::file_extension(path) == ".json") return holds_cases(start, kBeforeInJson);
    return holds_cases(start, kBeforeInYaml) || holds_the_rest_of_a_case(start) ||
           starts_with_a_good_case(start);
  } catch (const BadFile&) {
    return true;  // It may hold cases, so it must not be passed over in silence.
  }
}

}  // namespace

Source file_source(const std::string& path) {
  return [path] { return os::open_input(path); };
}

CaseFiles::CaseFiles(std::span<const EmbeddedFile> files) : is_built_in_(true) {
  for (const EmbeddedFile& file : files) {
    sources_.emplace_back([file] { return Input::from_text(std::string(file.path), file.text); });
  }
}

CaseFiles::CaseFiles(std::span<const std::string> paths) {
  for (const std::string& path : paths) {
    if (is_a_students_file(path)) {
      add_problem(path, "this is Java code, not a file of cases" + std::string(kPointerToCheck));
      continue;
    }
    if (path == "-" || os::kind_of(path) != os::PathKind::kFolder) {
      add_file(path);
      continue;
    }
    const std::size_t before = sources_.size();
    std::vector<std::string> ancestors;
    add_folder(path, /*is_hidden=*/false, ancestors);
    if (sources_.size() > before) continue;
    add_problem(path, "this folder has no .yaml or .yml file, and no .json file with cases" +
                          std::string(holds_a_solution(path) ? kPointerToCheck : ""));
  }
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
    if (os::kind_of(child) == os::PathKind::kFolder) {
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
  const std::string extension = os::file_extension(path);
  const bool is_yaml = extension == ".yaml" || extension == ".yml";
  if (kind == os::PathKind::kFile) {
    const bool is_in_doubt = is_yaml ? is_hidden : extension == ".json";
    if (is_in_doubt ? is_file_of_cases(path) : is_yaml) add_file(path);
    return;
  }
  if (is_hidden) return;
  if (kind == os::PathKind::kSymlinkLoop) {
    add_problem(path, "this symlink makes a loop: it leads back to itself");
  } else if (is_yaml && kind == os::PathKind::kMissing) {
    add_file(path);  // A broken symlink, which reading will report.
  } else if (is_yaml) {
    add_problem(path, "this is not a regular file");  // Opening a pipe could wait for ever.
  }
}

}  // namespace tiltcheck
