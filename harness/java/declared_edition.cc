#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/junit/java_text.h"
#include "harness/java/members.h"
#include "harness/java/solution.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

// As "int[][],int".
std::string types_of(JavaTokens parameters) {
  std::string types;
  std::string_view type;
  std::string_view name;
  std::string brackets;  // They may follow the type or the name.
  for (const std::string_view token : parameters) {
    // Only the last two words count, and so not `final` or a package.
    if (is_java_word(token)) type = std::exchange(name, token);
    if (token == "[") brackets += "[]";
    if (token == ",") types += std::string(type) + std::exchange(brackets, "") + ",";
  }
  return types + std::string(type) + brackets;
}

// The constructors and methods of the Model and the Board, written as a RecognitionRule writes
// them.
std::set<std::string, std::less<>> signatures_in(const Solution& solution) {
  std::set<std::string, std::less<>> signatures;
  for (const JavaSource& source : solution.sources) {
    const std::string class_name = os::file_stem(source.path);
    if (class_name != "Model" && class_name != "Board") continue;
    const std::vector<std::string_view> tokens = java_tokens(source.text);
    for (const JavaMember& member : members_in(tokens)) {
      if (!member.parameters) continue;
      const bool has_a_result = member.name != class_name && !member.head.empty();
      const std::string result = has_a_result ? std::string(member.head.back()) + " " : "";
      signatures.insert(result + std::string(member.name) + "(" + types_of(*member.parameters) +
                        ")");
    }
  }
  return signatures;
}

const Edition* edition_of(const Solution& solution) {
  if (solution.edition != nullptr) return solution.edition;
  const auto signatures = signatures_in(solution);
  for (const RecognitionRule& rule : solution.rules) {
    const auto is_declared = [&](std::string_view member) { return signatures.contains(member); };
    if (std::ranges::all_of(split(rule.members, ';'), is_declared))
      return find_edition(rule.edition);
  }
  return nullptr;
}

// The folder of the student's own file, if `project` has that where some skeleton does. Nothing is
// searched, as the folders above an output may be the whole disk.
std::optional<std::string> students_package_in(const std::string& project) {
  for (const Edition& edition : all_editions()) {
    for (const std::string& sources : {project, os::join_path(project, "src")}) {
      std::string package = os::join_path(sources, std::string(edition.model_package));
      const std::string file = std::string(student_class_of(edition)) + ".java";
      if (os::is_a_file(os::join_path(package, file))) return package;
    }
  }
  return {};
}

}  // namespace

const Edition* edition_of_project_around(const std::string& path) {
  std::string folder = os::normal_path(os::absolute_path(path));
  for (std::size_t depth = os::path_parts(folder).size(); depth > 0; --depth) {
    folder = os::parent_path(folder);
    const std::optional<std::string> package = students_package_in(folder);
    if (!package) continue;
    try {
      return edition_of(find_solution(*package));
    } catch (const StartError&) {
      return nullptr;  // It is no clear solution of this project after all.
    }
  }
  return nullptr;
}

}  // namespace tiltcheck
