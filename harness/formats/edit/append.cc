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

using Cases = std::span<const Scenario>;

Edit insertion(std::size_t offset, std::string text) { return {offset, offset, std::move(text)}; }

std::vector<Edit> as_document(std::string_view text, Cases cases) {
  return {insertion(text.size(), (text.empty() || text.ends_with('\n') ? "" : "\n") +
                                     join(transformed(cases, to_yaml_document), ""))};
}

// The file is one case in {}, which becomes the first item of a list.
std::vector<Edit> as_second_json_case(const yaml::Node& only_case, std::string_view text,
                                      Cases cases) {
  const yaml::Span span = yaml::span_of(only_case, text);
  return {insertion(span.begin, "["),
          insertion(span.end, ",\n " + join(transformed(cases, to_json), ",\n ") + "]")};
}

Edit as_flow_item(const yaml::Node& list, std::string_view text, Cases cases) {
  const std::vector<yaml::Node>& items = list.value().children;
  if (items.empty())
    return insertion(yaml::span_of(list, text).begin + 1,
                     join(transformed(cases, to_json), ",\n "));
  const yaml::Span last = yaml::span_of(items.back(), text);
  const std::size_t line = line_start(text, last.begin);
  // At least one space, which YAML asks of a list that is a key's value.
  const std::size_t indent = std::max<std::size_t>(text.find_first_not_of(' ', line) - line, 1);
  const std::string separator = ",\n" + std::string(indent, ' ');
  return insertion(last.end, separator + join(transformed(cases, to_json), separator));
}

Edit as_block_item(const yaml::Node& list, std::string_view text, Cases cases) {
  const yaml::Span span = yaml::span_of(list, text);
  const std::size_t dash = column_of(span.begin, text);
  const auto as_item = [dash](const Scenario& scenario) {
    std::string item = indented(to_yaml(scenario), std::string(dash, ' ') + "  ");
    item[dash] = '-';
    item.pop_back();  // The line end that follows the list ends the last item.
    return "\n" + item;
  };
  return insertion(line_end(text, span.end), join(transformed(cases, as_item), ""));
}

std::vector<Edit> in_the_files_shape(const ScenarioFile& file, Cases cases) {
  const std::string_view text = file.text();
  if (file.roots().empty()) return as_document(text, cases);
  const yaml::Node& root = file.roots().back();
  if (const yaml::Node* list = case_list_of(root)) {
    return {list->value().flow ? as_flow_item(*list, text, cases)
                               : as_block_item(*list, text, cases)};
  }
  if (root.flow && file.roots().size() == 1) return as_second_json_case(root, text, cases);
  return as_document(text, cases);
}

}  // namespace

std::string append_cases(const ScenarioFile& file, std::span<const Scenario> cases) {
  std::vector<Scenario> intended = file.scenarios();
  intended.insert(intended.end(), cases.begin(), cases.end());
  std::optional<std::string> problem;
  // A new document is the fallback for a list that cannot take an item, such as an alias.
  for (const std::vector<Edit>& edits :
       {in_the_files_shape(file, cases), as_document(file.text(), cases)}) {
    std::string bytes = file.edited(edits);
    problem = file.discrepancy(bytes, intended);
    if (!problem) return bytes;
  }
  throw BadFile({file.name(), {}, "the case cannot be added to the file: " + asserted(problem)});
}

}  // namespace tiltcheck
