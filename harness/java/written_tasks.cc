// A method may act just as the skeleton's does although the student has written it, as when its
// loop never runs. Only its text can tell the two apart.
#include <algorithm>
#include <iterator>
#include <map>

#include "harness/base/text.h"
#include "harness/formats/junit/java_text.h"
#include "harness/java/members.h"
#include "harness/java/solution.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

// Each of these says whether a sign of the student's writing starts where the cursor stands.
using Sign = bool (*)(TokenCursor at);

bool is_a_rotation(TokenCursor at) { return at.peek().starts_with("rotate") && at.peek(1) == "("; }

bool is_work(TokenCursor at) {
  return at.peek() == "for" || at.peek() == "while" || is_a_rotation(at) ||
         (at.peek() == "[" && at.peek(1) != "]") || (at.peek() == "move" && at.peek(1) == "(");
}

// Code for the north alone may well set the view back to that side.
bool turns_the_board(TokenCursor at) {
  return is_a_rotation(at) ||
         (at.peek() == "setViewingPerspective" && at.peek(2) != "NORTH" && at.peek(4) != "NORTH");
}

bool is_an_answer_of_ones_own(TokenCursor at) {
  return at.accept("return") && !((at.accept("false") || at.accept("changed")) && at.accept(";"));
}

// Points that never reach the score are often in a variable of the student's own, as `colScore`.
// The skeleton's tilt sets only the max score.
bool sets_the_score(TokenCursor at) {
  const std::string name = lowercase(at.peek());
  const bool names_a_score = contains(name, "score") || name.ends_with("points");
  return names_a_score && !contains(name, "max") && (at.peek(1) == "+=" || at.peek(1) == "=");
}

bool sets_changed(TokenCursor at) {
  return at.accept("changed") && (at.accept("|=") || (at.accept("=") && !at.accept("false")));
}

std::size_t count_of(Sign is_sign, JavaTokens code) {
  std::size_t count = 0;
  for (; !code.empty(); code = code.subspan(1)) count += is_sign(TokenCursor(code));
  return count;
}

// The body of each method, by its name. Overloads count as one.
using Methods = std::map<std::string_view, std::vector<std::string_view>>;

// Those that the student may have written, in any file.
Methods students_methods(std::span<const JavaSource> sources) {
  Methods methods;
  for (const JavaSource& source : sources) {
    const std::string class_name = os::file_stem(source.path);
    const std::vector<std::string_view> tokens = java_tokens(source.text);
    for (const JavaMember& member : members_in(tokens, /*with_nested_classes=*/true)) {
      if (is_a_given_class(class_name) && is_a_given_member(member.name, source.package)) continue;
      std::vector<std::string_view>& body = methods[member.name];
      body.insert(body.end(), member.body.begin(), member.body.end());
    }
  }
  // Every skeleton has these, with a loop in them or a score that is set.
  for (const std::string_view given : {"Model", "clear", "equals", "toString"})
    methods.erase(given);
  return methods;
}

// The body of `method`, and those of the `helpers` that it calls, however deeply.
std::vector<std::string_view> code_run_by(std::string_view method, Methods helpers) {
  std::vector<std::string_view> code = {method, "("};
  for (std::size_t i = 0; i + 1 < code.size(); ++i) {
    if (code[i + 1] != "(") continue;
    if (const auto called = helpers.extract(code[i]))
      code.insert(code.end(), called.mapped().begin(), called.mapped().end());
  }
  return code;
}

}  // namespace

std::size_t amount_of_work(const JavaSource& source) {
  return count_of(is_work, java_tokens(source.text));
}

std::set<Task> written_tasks(std::span<const JavaSource> sources, const Edition& edition) {
  const std::vector<Task> tasks = tasks_of(edition);
  Methods methods = students_methods(sources);
  const std::vector<std::string_view> whole_tilt = code_run_by(edition.tilt_method, methods);
  // What one task's method has in it says nothing of the tasks that call it.
  const auto has_work = [&](std::string_view method) {
    Methods helpers = methods;
    for (const Task task : tasks) {
      if (own_method_of(task, edition) != method) helpers.erase(own_method_of(task, edition));
    }
    return count_of(is_work, code_run_by(method, std::move(helpers))) > 0;
  };
  const auto answers = [&](std::string_view method) {
    return count_of(is_an_answer_of_ones_own, methods[method]) > 0;
  };
  const auto is_written = [&](Task task) {
    if (task == Task::kTilt) return count_of(turns_the_board, whole_tilt) > 0;
    if (task == Task::kScore) return count_of(sets_the_score, whole_tilt) > 0;
    if (task == Task::kChanged) return count_of(sets_changed, whole_tilt) > 0 || answers("tilt");
    const std::string_view method = own_method_of(task, edition);
    if (method.empty()) return task == Task::kTiltNorth && has_work(edition.tilt_method);
    return has_work(method) || (is_predicate(task) && answers(method));
  };
  std::set<Task> written;
  std::ranges::copy_if(tasks, std::inserter(written, written.end()), is_written);
  // Where the tilt north is no task of its own, it is the first part of the tilt.
  if (std::ranges::count(tasks, Task::kTiltNorth) == 0 && has_work(edition.tilt_method))
    written.insert(Task::kTiltNorth);
  return written;
}

}  // namespace tiltcheck
