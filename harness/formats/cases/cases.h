// Reads and writes scenario files. A bad case becomes a Diagnostic and hides no other.
#pragma once

#include <string>
#include <vector>

#include "harness/base/input.h"
#include "harness/scenario/entry.h"
#include "harness/scenario/scenario.h"
#include "harness/yaml/document.h"

namespace tiltcheck {

// Gives the entries of one document as they are read. Throws BadFile if its text cannot be.
void read_document(yaml::Document& document, const std::string& file, Purpose purpose,
                   const EntrySink& sink);

// For a file that must be wholly good. Throws BadFile for the first that is not.
std::vector<Scenario> read_all_scenarios(Input input, Purpose purpose);

Diagnostic no_case_found(const std::string& file);

// The node that holds the cases of a document's `root`: a list, or null if the root is itself a
// case.
const yaml::Node* case_list_of(const yaml::Node& root);

// A case in the canonical layout, with no `---`. A step that expects nothing takes one line.
std::string to_yaml(const Scenario& scenario);

// The same as a document of its own, which can follow any other.
std::string to_yaml_document(const Scenario& scenario);

// One item of a case's `steps`, indented as to_yaml() does it.
std::string to_yaml_item(const Step& step);

// A case on one line, as JSON and so also as flow YAML.
std::string to_json(const Scenario& scenario);

}  // namespace tiltcheck
