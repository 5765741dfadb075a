// Finds the test methods of a JUnit class that is written as the course's are, or that
// tiltcheck exported.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "harness/base/locator.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/course/edition.h"
#include "harness/formats/junit/java_text.h"
#include "harness/formats/junit/junit_calls.h"
#include "harness/formats/junit/junit_edition.h"
#include "harness/scenario/entry.h"

namespace tiltcheck {
namespace {

// What the annotations before a member say.
struct Annotations {
  bool is_test = false;
  std::string_view fixture;  // Such as `After`, if JUnit runs the method around the tests.
  std::string obstacle;      // Why they keep the method from being translated.
  JavaTokens case_values;    // What is between the brackets of an export's @TiltcheckCase.
};

// Of the method whose head the cursor is in. Throws BadInput.
JavaTokens take_body(TokenCursor& cursor) {
  while (!cursor.done() && cursor.peek() != "{") cursor.take();
  return cursor.take_group("{");
}

// Empty if the body calls none.
std::string_view helper_called_in(JavaTokens body) {
  for (std::size_t i = 0; i + 1 < body.size(); ++i) {
    if (body[i + 1] == "(" && is_helper_method(body[i])) return body[i];
  }
  return {};
}

// Whether the body throws, or makes a call other than to print or to construct.
bool can_fail(JavaTokens body) {
  for (std::size_t i = 0; i < body.size(); ++i) {
    if (body[i] == "assert" || body[i] == "throw") return true;
    const bool is_a_call = is_java_word(body[i]) && i + 1 < body.size() && body[i + 1] == "(";
    if (is_a_call && !body[i].starts_with("print") && (i == 0 || body[i - 1] != "new")) return true;
  }
  return false;
}

// Takes the name, description and tags from the values of a @TiltcheckCase. Throws BadInput.
void describe(Scenario& scenario, JavaTokens case_values) {
  TokenCursor cursor(case_values);
  std::string_view key;
  while (!cursor.done()) {
    const std::string_view token = cursor.take();
    if (cursor.accept("=")) {
      key = token;
    } else if (token == "," || token == "{" || token == "}") {
      continue;
    } else if (key == "name") {
      scenario.name = text_of_java_string(token);
    } else if (key == "description") {
      scenario.description = text_of_java_string(token);
    } else if (key == "tags") {
      scenario.tags.push_back(text_of_java_string(token));
    }
  }
}

class TestFinder {
 public:
  TestFinder(Input& input, const EntrySink& sink)
      : file_(input.name()), source_(with_replacements(input.read_rest())), sink_(sink) {}

  void read() {
    const std::vector<std::string_view> tokens = java_tokens(source_);
    TokenCursor cursor(tokens);
    bool found = false;
    while (!cursor.done()) {
      const std::string_view token = cursor.take();
      if (token == "class" && class_name_.empty()) class_name_ = cursor.peek();
      if (token == "@") read_annotation(cursor, token);
      if (token == "{") outer_obstacles_.push_back(annotations_.obstacle);
      if (token == "}" && !outer_obstacles_.empty()) outer_obstacles_.pop_back();
      // The annotations so far belonged to a field or a class.
      if (token == ";" || token == "{") annotations_ = {};
      if (annotations_.is_test && token != "@" && cursor.peek() == "(") {
        found = true;
        read_method(cursor, token);
      } else if (!annotations_.fixture.empty() && token != "@" && cursor.peek() == "(") {
        read_fixture(cursor, token);
      }
    }
    // A file such as TestUtils.java is usually named along with the tests.
    if (!found) leave_out("this file was left out, because it has no @Test method");
    if (!helper_tests_.empty()) leave_out(helper_tests_note());
  }

 private:
  void leave_out(const std::string& why) const {
    sink_({.problem = Diagnostic{file_, {}, why}, .is_left_out = true});
  }

  std::string helper_tests_note() const {
    const std::vector<std::string> helpers(helpers_.begin(), helpers_.end());
    return fmt::format("left out {} of {}, which {} only a part of a tilt: {}",
                       counted(helper_tests_.size(), "test"), join(helpers, " and "),
                       helpers.size() == 1 ? "does" : "do", join(helper_tests_, ", "));
  }

  void read_annotation(TokenCursor& cursor, std::string_view at) {
    std::string_view name = cursor.take();
    while (cursor.accept(".")) name = cursor.take();
    // The course's @GradedTest only gives points: JUnit does not run a method that has it alone.
    annotations_.is_test |= name.ends_with("Test") && name != "GradedTest";
    if (name.starts_with("Before") || name.starts_with("After")) annotations_.fixture = name;
    if (name == "Ignore" || name == "Disabled") {
      annotations_.obstacle = fmt::format("it is marked @{}", name);
    }
    if (cursor.peek() != "(") return;
    try {
      const JavaTokens values = cursor.take_group("(");
      if (name == kCaseAnnotation) annotations_.case_values = values;
      if (std::ranges::count(values, "expected") > 0) {
        annotations_.obstacle = "it expects an exception";
      }
    } catch (const BadInput& error) {
      throw BadFile(diagnostic_at(file_, source_, at.data() - source_.data(), error.what()));
    }
  }

  // Such a method is not translated, so one that could fail the tests must not go unmentioned.
  void read_fixture(TokenCursor& cursor, std::string_view name) {
    const std::string_view fixture = std::exchange(annotations_, {}).fixture;
    std::string why = "it may check something";
    try {
      if (!can_fail(take_body(cursor))) return;
    } catch (const BadInput& error) {
      why = error.what();
    }
    const std::string message = fmt::format(
        "{}.{} is marked @{}, and tiltcheck cannot read such a method, although {}; move its "
        "statements into the tests",
        class_name_, name, fixture, why);
    sink_({.problem = locator_.diagnostic(file_, source_, name.data() - source_.data(), message)});
  }

  void read_method(TokenCursor& cursor, std::string_view name) {
    const std::size_t offset = name.data() - source_.data();
    std::vector<Scenario> scenarios;
    try {
      scenarios = cases_of_method(cursor, name, std::exchange(annotations_, {}));
    } catch (const BadInput& error) {
      const std::string message =
          fmt::format("{}.{} was not translated: {}", class_name_, name, error.what());
      sink_({.problem = locator_.diagnostic(file_, source_, offset, message)});
    }
    for (Scenario& scenario : scenarios) {
      scenario.file = file_;
      scenario.line = locator_.position(source_, offset).line;
      Entry entry;
      if (contains(scenario.name, kReplacement)) {
        entry.notes = {file_ +
                       " is not UTF-8, so the names of its tests are garbled; save it as UTF-8"};
      }
      entry.scenario = std::move(scenario);
      sink_(std::move(entry));
    }
  }

  // None for a test of a helper method. Throws BadInput.
  std::vector<Scenario> cases_of_method(TokenCursor& cursor, std::string_view name,
                                        const Annotations& annotations) {
    const JavaTokens body = take_body(cursor);
    if (const std::string_view helper = helper_called_in(body); !helper.empty()) {
      helpers_.emplace(helper);
      helper_tests_.emplace_back(name);
      return {};
    }
    for (const std::string& obstacle : outer_obstacles_) {
      if (!obstacle.empty()) throw BadInput("its class is not run, because " + obstacle);
    }
    if (!annotations.obstacle.empty()) throw BadInput(annotations.obstacle);
    TokenCursor statements(body);
    std::vector<Scenario> scenarios = translate_method(statements);
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
      scenarios[i].name = fmt::format("{}.{}", class_name_, name);
      describe(scenarios[i], annotations.case_values);
      if (scenarios.size() > 1) scenarios[i].name += fmt::format(" part {}", i + 1);
    }
    return scenarios;
  }

  std::string file_;
  std::string source_;
  const EntrySink& sink_;
  std::string_view class_name_;
  // One for each brace that is open, such as that of a nested class. Most are empty.
  std::vector<std::string> outer_obstacles_;
  Annotations annotations_;  // Those since the last member.
  std::vector<std::string> helper_tests_;
  std::set<std::string> helpers_;  // The methods that those tests call.
  Locator locator_;
};

bool looks_like_junit_class(std::string_view start) {
  constexpr std::array<std::string_view, 6> kOpenings = {"package", "import", "public",
                                                         "class",   "final",  "@"};
  // This spares most other files from being cut into tokens.
  const std::string_view text = trim(start);
  const auto opens_the_text = [&](std::string_view word) { return text.starts_with(word); };
  if (!text.starts_with('/') && std::ranges::none_of(kOpenings, opens_the_text)) return false;
  const std::vector<std::string_view> tokens = java_tokens(start);
  return !tokens.empty() && std::ranges::count(kOpenings, tokens[0]) > 0 &&
         std::ranges::count(tokens, "{") > 0;
}

void read_junit_class(Input& input, const ReadOptions& /*options*/, const EntrySink& sink) {
  TestFinder(input, sink).read();
}

}  // namespace

extern const Format kJunitFormat = {"JUnit tests", false, looks_like_junit_class, read_junit_class};

}  // namespace tiltcheck
