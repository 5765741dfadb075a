#include <algorithm>
#include <span>
#include <vector>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/grading/grading.h"
#include "harness/yaml/parse.h"

namespace tiltcheck {
namespace {

using yaml::Node;
using yaml::Problem;

// Gradescope writes Ruby's symbols, such as `:name`. A file that a script has rewritten may not.
bool is_key(const Node& node, std::string_view key) {
  std::string_view text = node.value().text;
  if (text.starts_with(':')) text.remove_prefix(1);
  return text == key;
}

const Node* value_of(const Node& map, std::string_view key) {
  const std::vector<Node>& entries = map.value().children;
  for (std::size_t i = 0; map.is(Node::Kind::kMap) && i + 1 < entries.size(); i += 2) {
    if (is_key(entries[i], key)) return &entries[i + 1].value();
  }
  return nullptr;
}

std::string values_of_group(const Node& submitters, std::string_view key) {
  std::vector<std::string> values;
  for (const Node& person : submitters.children) {
    const Node* value = value_of(person, key);
    values.push_back(value == nullptr ? "" : value->text);
  }
  return std::ranges::all_of(values, &std::string::empty) ? "" : join(values, "; ");
}

class RosterReader final : public yaml::Visitor {
 public:
  explicit RosterReader(Roster& roster) : roster_(roster) {}

  // The other lists hold every earlier upload and its results, and can be very long.
  bool take_item(std::span<const Node> path, const Node& /*item*/) override {
    constexpr std::size_t kDepthOfSubmitters = 3;  // The file, a submission, and the list.
    return path.size() >= kDepthOfSubmitters &&
           (path[1].children.empty() || !is_key(path[1].children.back(), "submitters"));
  }

  void take_root(Node root) override {
    if (root.is(Node::Kind::kNull)) return;
    if (!root.is(Node::Kind::kMap)) {
      throw Problem(root, "each submission should start with a line such as `submission_123:`");
    }
    const std::vector<Node>& entries = root.value().children;
    for (std::size_t i = 0; i + 1 < entries.size(); i += 2) add(entries[i], entries[i + 1]);
  }

 private:
  void add(const Node& key, const Node& submission) {
    const std::string& folder = key.value().text;
    const Node* submitters = value_of(submission, "submitters");
    if (submitters == nullptr || !submitters->is(Node::Kind::kList)) {
      throw Problem(key, cited(folder) + " has no list of `:submitters:`");
    }
    const Submitters who = {values_of_group(*submitters, "name"),
                            values_of_group(*submitters, "sid"),
                            values_of_group(*submitters, "email")};
    if (!roster_.emplace(folder, who).second) throw Problem(key, cited(folder) + " is given twice");
  }

  Roster& roster_;
};

}  // namespace

Roster read_roster(Input input) {
  Roster roster;
  RosterReader reader(roster);
  yaml::parse_file(input, reader);
  return roster;
}

}  // namespace tiltcheck
