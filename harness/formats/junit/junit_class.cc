#include "harness/formats/junit/junit_class.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/junit/java_text.h"
#include "harness/formats/junit/junit_edition.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// A larger board gets a line for each row.
constexpr int kLargestBoardOnOneLine = 4;
// A class file holds no string of 64 KiB or more, and takes up to two bytes there for one of UTF-8.
constexpr std::size_t kLongestText = 32'000;

constexpr std::string_view kIndent = "    ";

// The tests use these classes, so a class of the same name would hide or replace one.
constexpr std::array<std::string_view, 7> kClassesInUse = {
    "Board", "GameLogic", "Model", "Side", "Tile", kCheckedGame, kCaseAnnotation};

// The rows as arguments, in brackets.
std::string rows_text(const Board& board) {
  const bool is_on_one_line = board.height() <= kLargestBoardOnOneLine;
  const std::size_t width = is_on_one_line ? 1 : std::to_string(board.highest().value()).size();
  std::vector<std::string> rows;
  for (const std::vector<std::int64_t>& values : board.rows()) {
    const auto squares = transformed(values, [&](std::int64_t value) {
      return fmt::format("{:>{}}", value == 0 ? "." : std::to_string(value), width);
    });
    rows.push_back("\"" + join(squares, " ") + "\"");
  }
  if (is_on_one_line) return "(" + join(rows, ", ") + ")";
  const std::string new_line = fmt::format("\n{0}{0}", kIndent);
  return "(" + new_line + join(rows, "," + new_line) + ")";
}

// One statement, or nothing if the step is empty.
std::string step_text(const Step& step, const State& expected) {
  std::string moves = step.new_game ? ".newGame()" : "";
  if (step.side) moves += fmt::format(".tilt(Side.{})", constant_of(*step.side));
  std::string facts;
  for_each_fact([&](std::string_view name, auto fact) {
    if (const auto& value = expected.*fact) {
      facts += fmt::format(".{}({})", expecting_method(name), *value);
    }
  });
  std::vector<std::string> lines = {moves};
  if (expected.board) lines.push_back(".expectBoard" + rows_text(*expected.board));
  lines.push_back(facts);
  if (const std::optional<Spawn>& spawn = step.spawn) {
    lines.push_back(fmt::format(".addTile({}, {}, {})", spawn->tile.value(), spawn->square.col,
                                spawn->square.row));
  }
  std::erase(lines, "");
  if (lines.empty()) return "";
  // The moves of a recorded game expect nothing, and are many, so each has only one line.
  return "game" + join(lines, expected == State{} ? "" : fmt::format("\n{}", kIndent)) + ";\n";
}

std::string starting_scores_text(const Start& start, const Edition& edition) {
  if (edition.has_max_score && (start.score != 0 || start.max_score != 0)) {
    return fmt::format("game.startWithScores({}, {});\n", start.score, start.max_score);
  }
  if (!edition.has_model() || start.score == 0) return "";
  return fmt::format("game.startWithScore({});\n", start.score);
}

std::string body_text(const Scenario& scenario, const Edition& edition) {
  std::string steps = starting_scores_text(scenario.start, edition);
  for (const Step& step : scenario.steps) {
    steps += step_text(step, answerable(*step.expected, scenario, edition));
  }
  const std::string rows = rows_text(scenario.start.board);
  if (!scenario.all_orientations) {
    return fmt::format("{0} game = new {0}{1};\n{2}", kCheckedGame, rows, steps);
  }
  return fmt::format("for ({} game : {}{}) {{\n{}}}\n", kCheckedGame, kEveryOrientation, rows,
                     indented(steps, kIndent));
}

std::string annotation_text(const Scenario& scenario) {
  std::string text = fmt::format("@{}(name = {}", kCaseAnnotation, java_string(scenario.title()));
  if (!scenario.tags.empty()) {
    text += ", tags = {" + join(transformed(scenario.tags, java_string), ", ") + "}";
  }
  if (!scenario.description.empty()) {
    text += fmt::format(",\n{}  description = {}", kIndent, java_string(scenario.description));
  }
  return text + ")\n";
}

bool has_too_long_a_text(const Scenario& scenario) {
  const auto is_too_long = [](const std::string& text) { return text.size() > kLongestText; };
  return is_too_long(scenario.title()) || is_too_long(scenario.description) ||
         std::ranges::any_of(scenario.tags, is_too_long);
}

// Those of the game's own classes.
std::string imports_text(const Edition& edition) {
  std::string text;
  const auto add = [&](std::string_view package, std::string_view name) {
    if (package != test_package_of(edition)) text += fmt::format("import {}.{};\n", package, name);
  };
  add(edition.model_package, student_class_of(edition));
  add(edition.tile_package, "Side");
  if (edition.has_model()) add(edition.tile_package, "Tile");
  return text;
}

}  // namespace

JunitClass::JunitClass(std::string name, const Edition& edition)
    : name_(std::move(name)), edition_(edition) {
  if (name_.empty() || name_ != identifier(name_) || is_digit(name_[0])) {
    throw BadInput(cited(name_) + " cannot be the name of a Java class; choose another --out");
  }
  if (std::ranges::count(kClassesInUse, name_) > 0) {
    throw BadInput(cited(name_) +
                   " is the name of a class that the tests need; choose another --out");
  }
}

std::optional<std::string> JunitClass::add(const Scenario& scenario) {
  if (std::optional<std::string> obstacle = junit_obstacle(scenario, edition_)) return obstacle;
  if (has_too_long_a_text(scenario)) {
    return "its name, its description or a tag is too long for a Java string";
  }
  const std::string method = fmt::format(
      "@{}\n{}public void {}() {{\n{}}}\n",
      imports_test_annotation() ? "Test" : test_annotation_of(edition_), annotation_text(scenario),
      method_names_.claim(java_name("test", scenario.title())),
      indented(body_text(scenario, edition_), kIndent));
  methods_ += indented(method, kIndent) + "\n";
  return {};
}

std::string JunitClass::text() const {
  std::string imports = imports_text(edition_);
  if (imports_test_annotation()) imports += "import " + test_annotation_of(edition_) + ";\n";
  return fmt::format(
      "package {};\n\n{}\n"
      "/**\n"
      " * Generated by tiltcheck, for the project of {}.\n"
      " * Put this file in {}, and run it as you run the course's tests.\n"
      " * A board is written as its rows, from the top down. A dot is an empty square.\n"
      " */\n"
      "public class {} {{\n{}{}}}\n",
      test_package_of(edition_), imports, say(title_of(edition_)), edition_.test_folder, name_,
      methods_, checked_game_source(edition_));
}

}  // namespace tiltcheck
