#include <optional>
#include <set>
#include <vector>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/junit/java_text.h"
#include "harness/java/solution.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

using Members = std::set<std::string, std::less<>>;

// Takes the parameters that follow an opening bracket, and returns their types, as "int[][],int".
std::string take_parameter_types(TokenCursor& tokens) {
  std::vector<std::string> types;
  std::string_view type;
  std::string_view name;
  std::string brackets;  // They may follow the type or the name.
  while (!tokens.done()) {
    const std::string_view token = tokens.take();
    if (is_java_word(token)) {
      // Only the last two words count, and so not `final` or a package.
      type = name;
      name = token;
    } else if (token == "[") {
      brackets += "[]";
    } else if (token == "," || token == ")") {
      types.push_back(std::string(type) + brackets);
      brackets.clear();
      if (token == ")") break;
    }
  }
  return join(types, ",");
}

// Adds the constructors and methods of a file's class, written as a RecognitionRule writes them.
void add_members(const JavaSource& source, Members& members) {
  const std::string class_name = os::file_stem(source.path);
  const std::vector<std::string_view> tokens = java_tokens(source.text);
  TokenCursor cursor(tokens);
  int depth = 0;
  std::string_view previous;
  while (!cursor.done()) {
    const std::string_view token = cursor.take();
    if (token == "{") ++depth;
    if (token == "}") --depth;
    if (depth == 1 && is_java_word(token) && cursor.accept("(")) {
      const std::string result = token == class_name ? "" : std::string(previous) + " ";
      members.insert(result + std::string(token) + "(" + take_parameter_types(cursor) + ")");
    }
    previous = token;
  }
}

const Edition* edition_of(const Solution& solution) {
  if (solution.edition != nullptr) return solution.edition;
  Members members;
  for (const JavaSource& source : solution.sources) {
    const std::string stem = os::file_stem(source.path);
    if (stem == "Model" || stem == "Board") add_members(source, members);
  }
  for (const RecognitionRule& rule : solution.rules) {
    bool has_all = true;
    for (std::string_view rest = rule.members; !rest.empty();) {
      has_all &= members.contains(take_until(rest, ';'));
    }
    if (has_all) return find_edition(rule.edition);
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
