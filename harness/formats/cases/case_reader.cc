#include "harness/formats/cases/case_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/scenario/values.h"
#include "harness/yaml/parse.h"
#include "harness/yaml/unseen_blanks.h"

namespace tiltcheck {
namespace {

using yaml::Node;
using yaml::Problem;

constexpr std::size_t kStepKeyCount = 11;
constexpr std::array<std::string_view, 21> kCaseKeys = {
    "side", "after", "score", "changed", "spawn", "new_game", "max_score", "game_over",
    "empty_space_exists", "max_tile_exists", "at_least_one_move_exists",
    // A step has only those above.
    "name", "before", "steps", "description", "tags", "start_score", "start_max_score", "goal",
    "orientations", "version"};
constexpr std::array<std::string_view, 3> kSpawnKeys = {"value", "col", "row"};

// Reads a field's single value with `parse`.
template <typename Parse>
auto scalar(const Field& field, const Parse& parse) {
  if (field.value->is(Node::Kind::kNull)) {
    throw Problem(*field.key, fmt::format("`{}` has no value", field.name));
  }
  if (!field.value->is(Node::Kind::kScalar)) {
    throw Problem(*field.value,
                  fmt::format("`{}` takes one value{}", field.name,
                              field.name == "side" ? "; several tilts go under `steps`"
                                                   : "; text with brackets or `: ` needs quotes"));
  }
  const std::string& text = field.value->value().text;
  try {
    return parse(text);
  } catch (const BadInput& error) {
    // The value would look right in the message.
    if (yaml::contains_odd_space(text)) {
      throw Problem(*field.value, fmt::format("{} holds {}, where YAML needs a plain one",
                                              cited(text), yaml::kOddSpaceNames));
    }
    throw Problem(*field.value, error.what());
  }
}

std::string text_of(const Field& field) {
  if (field.value->is(Node::Kind::kNull)) return "";
  return scalar(field, [](const std::string& text) { return text; });
}

bool parse_orientations(std::string_view text) {
  if (lowercase(text) == "all") return true;
  throw BadInput(cited(text) +
                 " is not a choice of orientations; write `all`, or leave the key out");
}

std::vector<std::string> read_tags(const Field& field) {
  std::vector<std::string> tags;
  if (field.value->is(Node::Kind::kList)) {
    for (const Node& tag : field.value->value().children) {
      tags.push_back(text_of({field.name, field.key, &tag}));
    }
  } else {
    const std::string text = text_of(field);
    for (const std::string_view tag : split(text, ',')) tags.emplace_back(trim(tag));
  }
  return tags;
}

Board board_in_field(const Field& field, const yaml::Document& document) {
  if (field.value->is(Node::Kind::kNull)) {
    throw Problem(*field.key,
                  fmt::format("`{}` has no board; its rows go below it, indented", field.name));
  }
  return read_board(*field.value, document);
}

// What the last line of a pasted board says.
State footer_in_field(const Field& field) {
  if (!field.value->is(Node::Kind::kScalar)) return {};
  try {
    return read_footer(board_text_of(*field.value));
  } catch (const BadInput& error) {
    throw Problem(*field.value, error.what());
  }
}

// A key outranks the footer, even if it is left blank.
void expect_the_footer(const Fields& fields, State& expected) {
  const Field* after = fields.find("after");
  if (after == nullptr) return;
  const State footer = footer_in_field(*after);
  for_each_fact([&](std::string_view name, auto fact) {
    if (footer.*fact && fields.find(name) == nullptr) expected.*fact = footer.*fact;
  });
}

void start_from_the_footer(const Fields& fields, Scenario& scenario) {
  const State footer = footer_in_field(*fields.find("before"));
  const auto take = [&](std::string_view key, std::optional<Score> given, Score& score) {
    if (given.value_or(0) == 0 || fields.find(key) != nullptr) return;
    score = asserted(given);
    scenario.starts_from_a_footer = true;
  };
  take("start_score", footer.score, scenario.start.score);
  take("start_max_score", footer.max_score, scenario.start.max_score);
}

Spawn read_spawn(const Field& field) {
  const auto incomplete = [&] {
    return Problem(*field.key, "a spawn is one tile with three keys: {value: 2, col: 0, row: 0}");
  };
  if (!field.value->is(Node::Kind::kMap)) throw incomplete();
  const Fields parts(*field.value, kSpawnKeys);
  const auto part = [&](std::string_view name) -> const Field& {
    const Field* found = parts.find(name);
    if (found == nullptr) throw incomplete();
    return *found;
  };
  const auto coordinate = [](std::string_view text) {
    const std::int64_t value = parse_count(text);
    if (value >= Board::kMaxSize) throw BadInput(cited(text) + " is off the board");
    return static_cast<int>(value);
  };
  const Spawn spawn = {scalar(part("value"), parse_tile),
                       {scalar(part("col"), coordinate), scalar(part("row"), coordinate)}};
  if (spawn.tile.empty()) throw Problem(*part("value").value, "a spawn adds a tile, such as 2");
  return spawn;
}

bool is_an_expectation(std::string_view key) {
  bool found = key == "after";
  for_each_fact([&](std::string_view name, auto /*fact*/) { found |= name == key; });
  return found;
}

void read_heading(const Field& field, const yaml::Document& document, Scenario& scenario) {
  if (field.name == "name") scenario.name = text_of(field);
  if (field.name == "before") scenario.start.board = board_in_field(field, document);
  if (field.name == "description") scenario.description = text_of(field);
  if (field.name == "tags") scenario.tags = read_tags(field);
  if (field.name == "start_score") scenario.start.score = scalar(field, parse_count);
  if (field.name == "start_max_score") scenario.start.max_score = scalar(field, parse_count);
  if (field.name == "goal") scenario.start.goal = scalar(field, parse_goal);
  if (field.name == "orientations") scenario.all_orientations = scalar(field, parse_orientations);
}

}  // namespace

std::span<const std::string_view> case_keys() { return kCaseKeys; }
std::span<const std::string_view> step_keys() { return case_keys().first(kStepKeyCount); }

void check_version(const Node& node) {
  const std::int64_t version = scalar({"version", &node, &node}, parse_count);
  if (version == 1) return;
  throw Problem(
      node,
      fmt::format("format version {} is not one that this tiltcheck reads; it reads version 1",
                  version));
}

void CaseReader::read_step(const Node& node, const Fields& fields, Steps& steps) const {
  Step step{.position = {node.mark.line}};
  State expected;
  yaml::Mark mark = node.mark;
  for (const Field& field : fields) {
    if (field.name == "changed" && fields.find("side") == nullptr) {
      throw Problem(*field.key, "`changed` needs a `side` in the same step");
    }
    if (field.value->is(Node::Kind::kNull) && is_an_expectation(field.name)) {
      if (purpose_ == Purpose::kEdit) continue;
      throw Problem(*field.key, fmt::format("`{}` has no value; `tiltcheck update` can fill it in",
                                            field.name));
    }
    if (field.name == "side") {
      step.side = scalar(field, parse_side);
    } else if (field.name == "after") {
      expected.board = board_in_field(field, document_);
      steps.boards.emplace_back(steps.steps.size(), field.key->mark);
    } else if (field.name == "spawn") {
      step.spawn = read_spawn(field);
      mark = field.key->mark;
    } else if (field.name == "new_game") {
      step.new_game = scalar(field, parse_boolean);
    } else {
      // Any other key is one of the case's own, such as `name`, which is no fact.
      read_fact(
          expected, field.name, [&] { return scalar(field, parse_count); },
          [&] { return scalar(field, parse_boolean); });
    }
  }
  if (steps.steps.size() == Scenario::kMaxSteps) {
    throw Problem(node, "the case has more than the limit of 5,000,000 steps");
  }
  expect_the_footer(fields, expected);
  step.expected = Expectation(std::move(expected));
  steps.steps.push_back(std::move(step));
  steps.marks.push_back(mark);
}

void CaseReader::read_listed_step(const Node& node, Steps& steps) const {
  if (!node.is(Node::Kind::kMap)) throw Problem(node, "a step is a map, such as `- side: north`");
  read_step(node, Fields(node, step_keys()), steps);
}

void CaseReader::add_step(const Node& node) {
  if (ahead_.problem) return;
  try {
    read_listed_step(node, ahead_);
  } catch (const Problem& problem) {
    ahead_.problem = problem;
  }
}

void CaseReader::read_steps(const Node& node, const Fields& fields, Steps& steps) const {
  const bool has_own_step = std::ranges::any_of(
      fields, [](const Field& field) { return std::ranges::count(step_keys(), field.name) > 0; });
  const Field* list = fields.find("steps");
  if (list == nullptr) {
    if (has_own_step) read_step(node, fields, steps);
    return;
  }
  for (const std::string_view key : step_keys()) {
    if (const Field* own = fields.find(key)) {
      throw Problem(
          *own->key,
          fmt::format("a case with `steps` cannot have its own `{}`; move it into a step", key));
    }
  }
  if (steps.problem) throw Problem(*steps.problem);
  if (!list->value->is(Node::Kind::kList)) {
    throw Problem(*list->key, "`steps` is a list; start each step with `- `");
  }
  for (const Node& step : list->value->value().children) read_listed_step(step, steps);
}

void CaseReader::check(const Node& node, const Scenario& scenario, const Steps& steps) const {
  for (const auto& [index, mark] : steps.boards) {
    const std::optional<Board>& after = scenario.steps[index].expected->board;
    if (!after || after->same_size_as(scenario.start.board)) continue;
    throw Problem(mark, fmt::format("`after` is {}, but `before` is {}", size_text(*after),
                                    size_text(scenario.start.board)));
  }
  const std::optional<UnplayableStep> unplayable = find_unplayable_step(scenario);
  if (unplayable && (!unplayable->bad_spawn || purpose_ != Purpose::kReplay)) {
    throw Problem(steps.marks[unplayable->index], unplayable->reason);
  }
  // A game that was recorded has new tiles. Without any, this is a case that is not finished.
  const auto has_a_new_tile = [](const Step& step) { return step.spawn.has_value(); };
  const bool must_expect =
      purpose_ == Purpose::kRun ||
      (purpose_ == Purpose::kRunOrReplay && std::ranges::none_of(scenario.steps, has_a_new_tile));
  if (must_expect && !scenario.expects_something()) {
    throw Problem(node,
                  "nothing is expected in this case; add `after`, `score` or `changed`, or let "
                  "`tiltcheck update` fill them in");
  }
}

Scenario CaseReader::read(const Node& node) {
  Steps steps = std::exchange(ahead_, {});
  if (!node.is(Node::Kind::kMap)) {
    throw Problem(node, "this is not a case; a case has keys, such as `before:` and `side:`");
  }
  // A later version may have keys that this one does not know, so it is named first.
  if (const Node* version = value_of(node, "version")) check_version(*version);
  const Fields fields(node, case_keys());
  if (const Field* version = fields.find("version")) check_version(*version->value);
  if (fields.find("before") == nullptr) throw Problem(node, "this case has no `before` board");

  Scenario scenario{.line = node.mark.line};
  for (const Field& field : fields) read_heading(field, document_, scenario);
  start_from_the_footer(fields, scenario);
  read_steps(node, fields, steps);
  scenario.steps = std::move(steps.steps);
  check(node, scenario, steps);
  return scenario;
}

}  // namespace tiltcheck
