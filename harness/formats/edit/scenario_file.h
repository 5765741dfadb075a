#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/input.h"
#include "harness/scenario/scenario.h"
#include "harness/yaml/node.h"

namespace tiltcheck {

// Replaces the bytes from `begin` to `end` of a ScenarioFile's text. Its own line ends are LF.
struct Edit {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;

  bool operator==(const Edit&) const = default;
};

// A scenario file with the place of every value, for editing without disturbing the rest.
class ScenarioFile {
 public:
  // `bytes` are the file's, as stored. Throws BadFile if any case in it is bad.
  ScenarioFile(std::string name, std::string_view bytes);

  const std::string& name() const { return name_; }
  // The text that marks and edits refer to.
  std::string_view text() const { return text_; }
  const std::vector<yaml::Node>& roots() const { return roots_; }
  const std::vector<Scenario>& scenarios() const { return scenarios_; }
  // The node of each scenario.
  std::vector<const yaml::Node*> case_nodes() const;

  // The file's bytes after edits that are in order and do not overlap, in its own encoding and with
  // its own line ends.
  std::string edited(const std::vector<Edit>& edits) const;
  // The same edits as the hunks of a unified diff.
  std::string diff(const std::vector<Edit>& edits) const;

  // Reads `bytes` back. Gives what differs from `intended`, or nothing if they say just that.
  std::optional<std::string> discrepancy(std::string_view bytes,
                                         const std::vector<Scenario>& intended) const;

 private:
  // The same edits, as they apply to `decoded_`.
  std::vector<Edit> in_decoded_text(const std::vector<Edit>& edits) const;

  std::string name_;
  Input::Encoding encoding_;
  std::string decoded_;  // Still with inner BOMs, lone CRs and odd spaces.
  std::string text_;
  std::vector<std::size_t> boms_;  // Where the text lacks one.
  std::vector<yaml::Node> roots_;
  std::vector<Scenario> scenarios_;
};

// Edits as a unified diff, in the form that `git apply` and `patch -p1` take.

// The `---` and `+++` lines for the file at `path`.
std::string diff_header(std::string_view path);

// The hunks for edits of `text` that are in order and do not overlap. Every byte of a line is kept,
// a CR too, as a patch must match its file exactly. Requires a text that is not empty.
std::string diff_hunks(std::string_view text, std::span<const Edit> edits);

struct Update {
  std::string bytes;                      // The whole new file.
  std::string diff;                       // Its hunks, with no header. Empty if nothing changes.
  std::vector<std::string> wrong_values;  // "FILE:LINE" of each step that keeps one.
};

// Fills in the `after`, `score` and `changed` that tilts lack, and any expectation that is left
// blank; with `overwrite`, also corrects every stated value. No other byte changes. Throws BadFile
// unless the result reads back as intended.
Update update_expectations(const ScenarioFile& file, bool overwrite);

// The file's bytes with more cases at the end, in the file's own shape: documents, items of a
// list, or JSON. Throws BadFile unless the result reads back as intended.
std::string append_cases(const ScenarioFile& file, std::span<const Scenario> cases);

}  // namespace tiltcheck
