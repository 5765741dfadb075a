#include <algorithm>
#include <chrono>
#include <set>
#include <span>
#include <tuple>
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

// Two students may have one name, so that is never enough.
std::string identity_of(const Node& person) {
  for (const char* key : {"email", "sid"}) {
    const Node* value = value_of(person, key);
    if (value != nullptr && !value->text.empty()) return key + lowercase(value->text);
  }
  return "";
}

// From "2026-01-31 23:59:00.000000000 -08:00", or with Z for the offset. 0 for any other form.
std::int64_t seconds_in(std::string_view time) {
  constexpr std::string_view kUpToTheSeconds = "2026-01-31 23:59:00";
  constexpr std::string_view kOffset = "-08:00";
  if (time.size() < kUpToTheSeconds.size()) return 0;
  const auto number = [&](std::size_t at, std::size_t digits = 2) {
    return static_cast<int>(parse_integer(time.substr(at, digits)).value_or(0));
  };
  const std::chrono::sys_days day = std::chrono::year(number(0, 4)) / number(5) / number(8);
  std::int64_t minutes =
      (std::int64_t{day.time_since_epoch().count()} * 24 + number(11)) * 60 + number(14);
  const std::size_t sign = time.size() - kOffset.size();
  if (time[sign] == '-' || time[sign] == '+')
    minutes -=
        std::int64_t{time[sign] == '-' ? -1 : 1} * (number(sign + 1) * 60 + number(sign + 4));
  return minutes * 60 + number(17);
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

  void mark_resubmissions() {
    std::set<std::string> latest;  // Of at least one student.
    for (const auto& [student, folders] : folders_by_student_) {
      // Gradescope numbers them in order too.
      latest.insert(std::ranges::max(folders, {}, [&](const std::string& folder) {
        return std::tuple(seconds_in(roster_.at(folder).submitted_at), folder.size(), folder);
      }));
      for (const std::string& folder : folders) {
        std::vector<std::string>& others = roster_.at(folder).others;
        for (const std::string& other : folders) {
          if (other != folder && std::ranges::count(others, other) == 0) others.push_back(other);
        }
      }
    }
    for (auto& [folder, who] : roster_)
      who.is_superseded = !who.others.empty() && !latest.contains(folder);
  }

 private:
  void add(const Node& key, const Node& submission) {
    const std::string& folder = key.value().text;
    const Node* submitters = value_of(submission, "submitters");
    if (submitters == nullptr || !submitters->is(Node::Kind::kList)) {
      throw Problem(key, cited(folder) + " has no list of `:submitters:`");
    }
    const Node* time = value_of(submission, "created_at");
    const Submitters who = {
        values_of_group(*submitters, "name"), values_of_group(*submitters, "sid"),
        values_of_group(*submitters, "email"), time == nullptr ? "" : time->text};
    for (const Node& person : submitters->children) {
      if (const std::string identity = identity_of(person); !identity.empty())
        folders_by_student_[identity].push_back(folder);
    }
    if (!roster_.emplace(folder, who).second) throw Problem(key, cited(folder) + " is given twice");
  }

  Roster& roster_;
  std::map<std::string, std::vector<std::string>> folders_by_student_;
};

}  // namespace

Roster read_roster(Input input) {
  Roster roster;
  RosterReader reader(roster);
  yaml::parse_file(input, reader);
  reader.mark_resubmissions();
  return roster;
}

}  // namespace tiltcheck
