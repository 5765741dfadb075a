#include <algorithm>
#include <optional>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/edit/board_edits.h"
#include "harness/formats/edit/scenario_file.h"
#include "harness/yaml/source.h"

namespace tiltcheck {
namespace {

Edit insertion(std::size_t offset, std::string text) { return {offset, offset, std::move(text)}; }

std::vector<Edit> as_document(std::string_view text, const Scenario& scenario) {
  return {insertion(text.size(), (text.empty() || text.ends_with('\n') ? "" : "\n") +
                                     to_yaml_document(scenario))};
}

// The file is one case in {}, which becomes the first item of a list.
std::vector<Edit> as_second_json_case(const yaml::Node& only_case, std::string_view text,
                                      const Scenario& scenario) {
  const yaml::Span span = yaml::span_of(only_case, text);
  return {insertion(span.begin, "["), insertion(span.end, ",\n " + to_json(scenario) + "]")};
}

Edit as_flow_item(const yaml::Node& list, std::string_view text, const Scenario& scenario) {
  const std::vector<yaml::Node>& items = list.value().children;
  if (items.empty()) return insertion(yaml::span_of(list, text).begin + 1, to_json(scenario));
  const yaml::Span last = yaml::span_of(items.back(), text);
  const std::size_t line = line_start(text, last.begin);
  // At least one space, which YAML asks of a list that is a key's value.
  const std::size_t indent = std::max<std::size_t>(text.find_first_not_of(' ', line) - line, 1);
  return insertion(last.end, ",\n" + std::string(indent, ' ') + to_json(scenario));
}

Edit as_block_item(const yaml::Node& list, std::string_view text, const Scenario& scenario) {
  const yaml::Span span = yaml::span_of(list, text);
  const std::size_t dash = column_of(span.begin, text);
  std::string item = indented(to_yaml(scenario), std::string(dash, ' ') + "  ");
  item[dash] = '-';
  item.pop_back();  // The line end that follows the list ends the new item.
  return insertion(line_end(text, span.end), "\n" + item);
}

std::vector<Edit> in_the_files_shape(const ScenarioFile& file, const Scenario& scenario) {
  const std::string_view text = file.text();
  if (file.roots().empty()) return as_document(text, scenario);
  const yaml::Node& root = file.roots().back();
  if (const yaml::Node* list = case_list_of(root)) {
    return {list->value().flow ? as_flow_item(*list, text, scenario)
                               : as_block_item(*list, text, scenario)};
  }
  if (root.flow && file.roots().size() == 1) return as_second_json_case(root, text, scenario);
  return as_document(text, scenario);
}

}  // namespace

std::string append_case(const ScenarioFile& file, const Scenario& scenario) {
  std::vector<Scenario> intended = file.scenarios();
  intended.push_back(scenario);
  std::optional<std::string> problem;
  // A new document is the fallback for a list that cannot take an item, such as an alias.
  for (const std::vector<Edit>& edits :
       {in_the_files_shape(file, scenario), as_document(file.text(), scenario)}) {
    std::string bytes = file.edited(edits);
    problem = file.discrepancy(bytes, intended);
    if (!problem) return bytes;
  }
  throw BadFile({file.name(), {}, "the case cannot be added to the file: " + asserted(problem)});
}

}  // namespace tiltcheck
