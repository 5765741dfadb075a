// A method may act just as the skeleton's does although the student has written it, as when its
// loop never runs. Only its text can tell the two apart.
#include <algorithm>
#include <map>

#include "harness/course/task.h"
#include "harness/formats/junit/java_text.h"
#include "harness/java/solution.h"

namespace tiltcheck {
namespace {

struct MethodText {
  bool loops_or_rotates = false;
  bool may_return_true = false;
  std::set<std::string_view> calls;  // Of the class's own methods, and perhaps of others.
};

// By name, so overloads count as one.
std::map<std::string_view, MethodText> methods_in(std::string_view source) {
  const std::vector<std::string_view> tokens = java_tokens(source);
  std::map<std::string_view, MethodText> methods;
  std::string_view name;  // Of the member under way, if that is a method.
  int depth = 0;
  for (std::size_t i = 1; i + 2 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const bool is_called = is_java_word(token) && tokens[i + 1] == "(";
    if (token == "{") ++depth;
    if (token == "}") --depth;
    if (depth == 1 && (token == "}" || token == ";")) name = {};
    if (depth == 1 && is_called) name = token;
    if (depth < 2 || name.empty()) continue;
    MethodText& method = methods[name];
    method.loops_or_rotates |=
        token == "for" || token == "while" || (is_called && token.starts_with("rotate"));
    method.may_return_true |=
        token == "return" && (tokens[i + 1] != "false" || tokens[i + 2] != ";");
    if (is_called && (tokens[i - 1] != "." || tokens[i - 2] == "this")) method.calls.insert(token);
  }
  return methods;
}

// Nothing for a method that is no task's alone.
std::optional<Task> task_whose_method_is(std::string_view name) {
  for (const Task task : all_tasks()) {
    const auto has_it = [&](const Edition& edition) {
      return own_method_of(task, edition) == name;
    };
    if (std::ranges::any_of(all_editions(), has_it)) return task;
  }
  return {};
}

}  // namespace

std::set<std::string> begun_methods(std::string_view source) {
  const std::map<std::string_view, MethodText> methods = methods_in(source);
  std::set<std::string> begun;
  for (const auto& [name, method] : methods) {
    const std::optional<Task> task = task_whose_method_is(name);
    const bool is_a_predicate = task && *task <= Task::kMoveExists;
    if (method.loops_or_rotates || (is_a_predicate && method.may_return_true)) begun.emplace(name);
  }
  // What a task's method has in it says nothing of those that call it.
  const auto begins_its_caller = [&](std::string_view called) {
    return begun.contains(std::string(called)) && !task_whose_method_is(called);
  };
  // Real calls are only a few deep, and a limit keeps a long chain from taking quadratic time.
  constexpr int kDeepestCall = 8;
  for (int round = 0; round < kDeepestCall; ++round) {
    for (const auto& [name, method] : methods) {
      if (std::ranges::any_of(method.calls, begins_its_caller)) begun.emplace(name);
    }
  }
  return begun;
}

}  // namespace tiltcheck
