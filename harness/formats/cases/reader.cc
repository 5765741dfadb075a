#include <algorithm>
#include <array>
#include <new>
#include <tuple>
#include <utility>

#include "harness/base/text.h"
#include "harness/formats/cases/case_reader.h"
#include "harness/formats/cases/cases.h"
#include "harness/yaml/parse.h"

namespace tiltcheck {
namespace {

using yaml::Node;
using yaml::Problem;

constexpr std::array<std::string_view, 2> kFileKeys = {"cases", "version"};

// Whether `map` is reading the value of `key`.
bool is_reading(const Node& map, std::string_view key) {
  return map.kind == Node::Kind::kMap && map.children.size() % 2 == 1 &&
         is_spelling_of(map.children.back().value().text, key);
}

bool is_case_list(std::span<const Node> path) {
  return path.back().kind == Node::Kind::kList &&
         (path.size() == 1 || (path.size() == 2 && is_reading(path[0], "cases")));
}

bool is_step_list(std::span<const Node> path) {
  return path.size() >= 2 && is_reading(path[path.size() - 2], "steps") &&
         (path.size() == 2 || is_case_list(path.first(path.size() - 2)));
}

// Where a comment in the manner of JavaScript starts or ends on `line`, outside quotes.
std::size_t comment_mark_on(std::string_view line) {
  bool is_quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string_view pair = line.substr(i, 2);
    if (!is_quoted && (pair == "//" || pair == "/*" || pair == "*/")) return i;
    if (line[i] == '"') is_quoted = !is_quoted;
    if (line[i] == '\\') ++i;
  }
  return kNowhere;
}

// YAML takes a comment in JSON for text, and only stumbles over what follows it. So a comment on
// the line of a problem, or on the one above, is the real cause.
Problem with_its_likely_cause(const Problem& problem, const yaml::Document& document) {
  constexpr std::size_t kReach = 512;  // One line may be the whole file.
  const std::string_view text = document.text();
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  const bool is_json = first != kNowhere && contains("{[/", text.substr(first, 1));
  if (!is_json || problem.mark.offset < document.start().offset) return problem;
  const std::size_t at = std::min(problem.mark.offset - document.start().offset, text.size());
  const std::size_t skipped = at - std::min(at, kReach);
  const std::string_view window = text.substr(skipped, 2 * kReach);
  const std::size_t own_line = line_start(window, at - skipped);
  for (const std::size_t start : {own_line, line_start(window, own_line == 0 ? 0 : own_line - 1)}) {
    const std::size_t column =
        comment_mark_on(window.substr(start, line_end(window, start) - start));
    if (column == kNowhere) continue;
    return {yaml::Mark{document.start().offset + skipped + start + column, problem.mark.line},
            "JSON cannot have a comment with `//` or `/*`; remove it, or start it with `#`, as "
            "YAML does"};
  }
  return problem;
}

// Finds the cases in a document, wherever its shape puts them.
class CaseFinder final : public yaml::Visitor {
 public:
  CaseFinder(yaml::Document& document, const std::string& file, Purpose purpose,
             const EntrySink& sink)
      : document_(document), file_(file), sink_(sink), reader_(document, purpose) {}

  bool take_item(std::span<const Node> path, const Node& item) override {
    if (is_step_list(path)) {
      reader_.add_step(item);
      return true;
    }
    if (!is_case_list(path)) return false;
    if (const Node* version = value_of(path[0], "version")) check_version(*version);
    read_case(item);
    document_.release_before(item.mark);
    return true;
  }

  void take_root(Node root) override {
    if (root.is(Node::Kind::kNull)) return;
    const Node* list = case_list_of(root);
    if (list == nullptr) {
      read_case(root);
      return;
    }
    if (const Node* version = value_of(root, "version")) check_version(*version);
    // Reading the fields refuses any key beside `cases` and `version`.
    if (list != &root) std::ignore = Fields(root, kFileKeys);
    if (!list->is(Node::Kind::kList))
      throw Problem(root, "`cases` is a list; start each case with `- `");
    // Only an anchored list still has its items; those of any other went to take_item().
    for (const Node& item : list->value().children) read_case(item);
  }

 private:
  void read_case(const Node& node) {
    Entry entry;
    try {
      entry.scenario.emplace(reader_.read(node)).file = file_;
    } catch (const Problem& problem) {
      entry.problem = document_.diagnostic(file_, with_its_likely_cause(problem, document_));
    }
    sink_(std::move(entry));
  }

  yaml::Document& document_;
  const std::string& file_;
  const EntrySink& sink_;
  CaseReader reader_;
};

}  // namespace

const Node* value_of(const Node& map, std::string_view key) {
  const std::vector<Node>& entries = map.value().children;
  for (std::size_t i = 0; map.is(Node::Kind::kMap) && i + 1 < entries.size(); i += 2) {
    if (is_spelling_of(entries[i].value().text, key)) return &entries[i + 1];
  }
  return nullptr;
}

const Node* case_list_of(const Node& root) {
  return root.is(Node::Kind::kList) ? &root : value_of(root, "cases");
}

void read_document(yaml::Document& document, const std::string& file, Purpose purpose,
                   const EntrySink& sink) {
  try {
    CaseFinder finder(document, file, purpose, sink);
    yaml::parse(document, finder);
  } catch (const Problem& problem) {
    sink({.problem = document.diagnostic(file, with_its_likely_cause(problem, document))});
  } catch (const std::bad_alloc&) {
    const Position start = {document.start().line, 1};
    sink({.problem = Diagnostic{file, start, "this document does not fit in memory"}});
  }
}

std::vector<Scenario> read_all_scenarios(Input input, Purpose purpose) {
  std::vector<Scenario> scenarios;
  yaml::for_each_document(input, [&](yaml::Document& document) {
    read_document(document, input.name(), purpose, [&](Entry entry) {
      if (entry.problem) throw BadFile(*entry.problem);
      if (entry.scenario) scenarios.push_back(std::move(*entry.scenario));
    });
    return true;
  });
  if (scenarios.empty()) throw BadFile(no_case_found(input.name()));
  return scenarios;
}

Diagnostic no_case_found(const std::string& file) {
  return {file, {1, 1}, "no case was found in this file"};
}

}  // namespace tiltcheck
