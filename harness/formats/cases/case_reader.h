#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/board.h"
#include "harness/scenario/entry.h"
#include "harness/scenario/scenario.h"
#include "harness/yaml/document.h"
#include "harness/yaml/fields.h"

namespace tiltcheck {

// The keys of a case; they include those of a step.
std::span<const std::string_view> case_keys();
std::span<const std::string_view> step_keys();

// The value of `key` in any spelling, whatever other keys the map has. Null if there is none.
const yaml::Node* value_of(const yaml::Node& map, std::string_view key);

// Throws yaml::Problem unless `node` is a format version that this release reads.
void check_version(const yaml::Node& node);

// Turns the nodes of one document into scenarios, a case at a time.
class CaseReader {
 public:
  CaseReader(const yaml::Document& document, Purpose purpose)
      : document_(document), purpose_(purpose) {}

  // An item of the next case's `steps`, given ahead of it so that its nodes need not be kept.
  void add_step(const yaml::Node& node);
  // Throws yaml::Problem, for the steps given ahead too.
  Scenario read(const yaml::Node& node);

 private:
  // The steps so far, with the places that a later check may have to blame.
  struct Steps {
    std::vector<Step> steps;
    std::vector<yaml::Mark> marks;                           // Of each spawn, or else of its step.
    std::vector<std::pair<std::size_t, yaml::Mark>> boards;  // Each `after`, by step.
    std::optional<yaml::Problem> problem;
  };

  void read_step(const yaml::Node& node, const Fields& fields, Steps& steps) const;
  void read_listed_step(const yaml::Node& node, Steps& steps) const;
  void read_steps(const yaml::Node& node, const Fields& fields, Steps& steps) const;
  void check(const yaml::Node& node, const Scenario& scenario, const Steps& steps) const;

  const yaml::Document& document_;
  Purpose purpose_;
  Steps ahead_;
};

// The board in `node`, in any notation. Throws yaml::Problem at the square or row at fault.
Board read_board(const yaml::Node& node, const yaml::Document& document);

// The text of a board that is one scalar. YAML folds the lines of text that is not in a `|` block;
// here they stay rows.
const std::string& board_text_of(const yaml::Node& scalar);

}  // namespace tiltcheck
