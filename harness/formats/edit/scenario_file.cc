#include "harness/formats/edit/scenario_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/formats/cases/cases.h"
#include "harness/yaml/parse.h"

namespace tiltcheck {
namespace {

class RootCollector final : public yaml::Visitor {
 public:
  void take_root(yaml::Node root) override {
    if (!root.is(yaml::Node::Kind::kNull)) roots.push_back(std::move(root));
  }

  std::vector<yaml::Node> roots;
};

// Tells which line end new lines should have at each place of a text: that of the nearest line
// before, or else the first line's. So a file with mixed line ends stays as it is in each part.
class LineEndFinder {
 public:
  explicit LineEndFinder(std::string_view text)
      : text_(text), nearest_(text.find_first_of("\r\n")) {}

  // Requires offsets that never fall. Each byte is then searched once, however long its line is.
  std::string_view at(std::size_t offset) {
    if (nearest_ == kNowhere) return "\n";
    const std::size_t found = text_.substr(searched_, offset + 1 - searched_).find_last_of("\r\n");
    if (found != kNowhere) nearest_ = searched_ + found;
    searched_ = offset;
    const bool starts_crlf = text_.substr(nearest_).starts_with("\r\n");
    const bool ends_crlf = text_.substr(0, nearest_ + 1).ends_with("\r\n");
    return starts_crlf || ends_crlf ? "\r\n" : text_.substr(nearest_, 1);
  }

 private:
  std::string_view text_;
  std::size_t nearest_;
  std::size_t searched_ = 0;
};

}  // namespace

ScenarioFile::ScenarioFile(std::string name, std::string_view bytes) : name_(std::move(name)) {
  Input lines = Input::from_text(name_, bytes);
  encoding_ = lines.encoding();
  for (std::string_view line = lines.next_line(); !line.empty(); line = lines.next_line()) {
    // The YAML reader sees none of these, and gives every other byte at least a stand-in.
    if (lines.line_had_a_bom()) {
      boms_.push_back(decoded_.size() - kBom.size() * boms_.size());
      decoded_ += kBom;
    }
    decoded_ += line;
  }

  Input input = Input::from_text(name_, bytes);
  RootCollector collector;
  yaml::for_each_document(input, [&](yaml::Document& document) {
    try {
      yaml::parse(document, collector);
    } catch (const yaml::Problem& problem) {
      throw BadFile(document.diagnostic(name_, problem));
    }
    text_ += document.text();  // All of it is in view, as nothing was released.
    return true;
  });
  roots_ = std::move(collector.roots);
  const auto is_empty_list = [](const yaml::Node& root) {
    const yaml::Node* list = case_list_of(root);
    return list != nullptr && list->is(yaml::Node::Kind::kList) && list->value().children.empty();
  };
  // The reader refuses a file with no case, but a case can be appended to one.
  if (!std::ranges::all_of(roots_, is_empty_list)) {
    scenarios_ = read_all_scenarios(Input::from_text(name_, bytes), Purpose::kEdit);
  }
}

std::vector<const yaml::Node*> ScenarioFile::case_nodes() const {
  std::vector<const yaml::Node*> nodes;
  for (const yaml::Node& root : roots_) {
    const yaml::Node* list = case_list_of(root);
    if (list == nullptr) {
      nodes.push_back(&root);
      continue;
    }
    for (const yaml::Node& node : list->value().children) nodes.push_back(&node);
  }
  return nodes;
}

std::vector<Edit> ScenarioFile::in_decoded_text(const std::vector<Edit>& edits) const {
  const auto in_decoded = [&](std::size_t offset) {
    return offset + kBom.size() * (std::ranges::upper_bound(boms_, offset) - boms_.begin());
  };
  LineEndFinder line_ends(decoded_);
  std::vector<Edit> result;
  result.reserve(edits.size());
  for (const Edit& edit : edits) {
    const std::size_t begin = in_decoded(edit.begin);
    TILTCHECK_ASSERT(result.empty() || begin >= result.back().end);
    result.push_back(
        {begin, in_decoded(edit.end), replace_all(edit.text, "\n", line_ends.at(begin))});
  }
  return result;
}

std::string ScenarioFile::edited(const std::vector<Edit>& edits) const {
  std::string result;
  std::size_t copied = 0;
  for (const Edit& edit : in_decoded_text(edits)) {
    result.append(decoded_, copied, edit.begin - copied).append(edit.text);
    copied = edit.end;
  }
  return encoded(result.append(decoded_, copied), encoding_);
}

std::string ScenarioFile::diff(const std::vector<Edit>& edits) const {
  // To a patch, a BOM is a part of the first line. No patch fits UTF-16, which is shown as UTF-8.
  const std::string bom(encoding_ == Input::Encoding::kUtf8WithBom ? kBom : "");
  std::vector<Edit> stored = in_decoded_text(edits);
  for (Edit& edit : stored) {
    edit.begin += bom.size();
    edit.end += bom.size();
  }
  return diff_hunks(bom + decoded_, stored);
}

std::optional<std::string> ScenarioFile::discrepancy(std::string_view bytes,
                                                     const std::vector<Scenario>& intended) const {
  try {
    const std::vector<Scenario> actual =
        read_all_scenarios(Input::from_text(name_, bytes), Purpose::kEdit);
    const auto differing = std::ranges::mismatch(intended, actual).in1;
    if (differing != intended.end())
      return "the edit would also change the case " + cited(differing->title());
    if (actual.size() != intended.size()) return "the edit would add a case";
    return {};
  } catch (const BadFile& error) {
    return fmt::format("the edited file would be unreadable at line {}: {}",
                       error.diagnostic().position.line, error.what());
  }
}

}  // namespace tiltcheck
