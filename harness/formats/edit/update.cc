#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/base/error.h"
#include "harness/formats/boards/board_notation.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/edit/map_editor.h"
#include "harness/formats/edit/scenario_file.h"
#include "harness/scenario/values.h"

namespace tiltcheck {
namespace {

using yaml::Node;

// The node of step `index` in the case that has `fields`.
const Node& step_node(const Node* case_node, const Fields& fields, std::size_t index) {
  const Field* list = fields.find("steps");
  // A case without `steps` is its own only step.
  return list != nullptr ? list->value->value().children[index] : *case_node;
}

// The parts of `rules` whose keys the step has, but with no value.
State asked_for_by_blanks(const Node& step, const State& rules) {
  const Fields fields(step, case_keys());
  const auto is_blank = [&](std::string_view key) {
    const Field* field = fields.find(key);
    return field != nullptr && field->value->is(Node::Kind::kNull);
  };
  State asked;
  if (is_blank("after")) asked.board = rules.board;
  for_each_fact([&](std::string_view name, auto fact) {
    if (is_blank(name)) asked.*fact = rules.*fact;
  });
  return asked;
}

// The scenarios as they should be. Adds to `wrong_values` the steps that keep a wrong one.
std::vector<Scenario> intended_scenarios(const ScenarioFile& file, bool overwrite,
                                         std::vector<std::string>& wrong_values) {
  std::vector<Scenario> scenarios = file.scenarios();
  const std::vector<const Node*> nodes = file.case_nodes();
  TILTCHECK_ASSERT(nodes.size() == scenarios.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Fields fields(*nodes[i], case_keys());
    Game game = scenarios[i].start.game();
    for (std::size_t s = 0; s < scenarios[i].steps.size(); ++s) {
      Step& step = scenarios[i].steps[s];
      const std::optional<bool> changed = begin_step(game, step);
      const State rules = state_of(game, changed);
      if (!overwrite && contradicts(rules, *step.expected)) {
        wrong_values.push_back(place(file.name(), step.position));
      }
      State state = overwrite ? restricted(rules, *step.expected) : *step.expected;
      state = completed(state, asked_for_by_blanks(step_node(nodes[i], fields, s), rules));
      // Only a tilt gets new keys; any other step expects just what its author asked.
      if (step.side) state = completed(state, {rules.board, rules.score, rules.changed});
      step.expected = Expectation(state);
      if (step.spawn) game.spawn(*step.spawn);
    }
  }
  return scenarios;
}

// With `before` null, all is written in the way that is safe anywhere: a new board as [[...]], and
// the values of a footer as keys.
void edit_step(const Node& step, const State& old, const State& intended, const Field* before,
               std::string_view text, std::vector<Edit>& edits) {
  MapEditor editor(step, text, edits);
  if (intended.board && intended.board != old.board) {
    if (const Node* stated = editor.own_value("after")) {
      correct_board(*stated, *intended.board, text, edits);
    } else {
      editor.add("after", before != nullptr
                              ? board_like(*intended.board, *before, text, editor.is_flow())
                              : ValueText{" " + flow_text(*intended.board)});
    }
  }
  const Node* after = editor.own_value("after");
  const State footer = after != nullptr && after->is(Node::Kind::kScalar)
                           ? read_footer(board_text_of(*after))
                           : State();
  State corrected_footer = footer;
  for_each_fact([&](std::string_view name, auto fact) {
    const auto& value = intended.*fact;
    if (!value) return;
    const bool is_from_the_footer = footer.*fact && old.*fact && editor.own_value(name) == nullptr;
    if (is_from_the_footer && before != nullptr) {
      corrected_footer.*fact = value;
      return;
    }
    if (value == old.*fact && !is_from_the_footer) return;
    if (const Node* stated = editor.own_value(name)) {
      editor.correct(*stated, fmt::to_string(*value));
    } else {
      editor.add(name, {fmt::format(" {}", *value)});
    }
  });
  if (corrected_footer != footer) correct_footer(*after, footer, corrected_footer, text, edits);
  editor.finish();
}

std::vector<Edit> edits_for(const ScenarioFile& file, const std::vector<Scenario>& intended,
                            bool keep_notation) {
  std::vector<Edit> edits;
  std::set<const Node*> edited;  // Aliases let cases share a step.
  const std::vector<const Node*> nodes = file.case_nodes();
  TILTCHECK_ASSERT(nodes.size() == intended.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Fields fields(*nodes[i], case_keys());
    for (std::size_t s = 0; s < intended[i].steps.size(); ++s) {
      const Node& step = step_node(nodes[i], fields, s);
      const Expectation& old = file.scenarios()[i].steps[s].expected;
      if (old == intended[i].steps[s].expected || !edited.insert(&step.value()).second) continue;
      edit_step(step, *old, *intended[i].steps[s].expected,
                keep_notation ? fields.find("before") : nullptr, file.text(), edits);
    }
  }
  std::erase_if(edits,
                [](const Edit& edit) { return edit.begin == edit.end && edit.text.empty(); });
  // Stable, because keys that are added at one place must stay in their canonical order.
  std::ranges::stable_sort(edits, {}, &Edit::begin);
  return edits;
}

bool overlap(const std::vector<Edit>& edits) {
  return std::ranges::adjacent_find(
             edits, [](const Edit& a, const Edit& b) { return a.end > b.begin; }) != edits.end();
}

bool holds_an_alias(const Node& node) {
  return node.kind == Node::Kind::kAlias ||
         std::ranges::any_of(node.value().children, holds_an_alias);
}

std::string_view advice_after_refusal(const ScenarioFile& file) {
  if (std::ranges::any_of(file.roots(), holds_an_alias)) {
    return "; if a value is shared through an alias, write it out in each case";
  }
  return "; write the step with a key on each line, or fill in its values yourself";
}

}  // namespace

Update update_expectations(const ScenarioFile& file, bool overwrite) {
  if (file.scenarios().empty()) throw BadFile(no_case_found(file.name()));
  Update update;
  const std::vector<Scenario> intended = intended_scenarios(file, overwrite, update.wrong_values);
  std::optional<std::string> problem;
  std::size_t first_edit = 0;
  // The author's notation may not survive where it is put, as when a comment below a new `|` block
  // becomes a part of it. Brackets are the second try.
  for (const bool keep_notation : {true, false}) {
    const std::vector<Edit> edits = edits_for(file, intended, keep_notation);
    if (!edits.empty()) first_edit = edits[0].begin;
    problem = "two edits overlap";
    if (overlap(edits)) continue;
    update.bytes = file.edited(edits);
    update.diff = edits.empty() ? "" : file.diff(edits);
    problem = file.discrepancy(update.bytes, intended);
    if (!problem) return update;
  }
  throw BadFile(diagnostic_at(file.name(), file.text(), first_edit,
                              fmt::format("the file was not changed, because {}{}",
                                          asserted(problem), advice_after_refusal(file))));
}

}  // namespace tiltcheck
