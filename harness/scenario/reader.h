// Reads scenario files. A bad case becomes a Diagnostic and hides no other.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "harness/base/input.h"
#include "harness/scenario/case_reader.h"

namespace tiltcheck {

using Entry = std::variant<Scenario, Diagnostic>;
using EntrySink = std::function<void(Entry)>;

// Gives the entries of one document as they are read. Throws InputError if its text cannot be.
void read_document(yaml::Document& document, const std::string& file, Purpose purpose,
                   const EntrySink& sink);

// Gives a file's entries in order. One with no case gives a Diagnostic.
void read_scenarios(Input& input, Purpose purpose, const EntrySink& sink);

// For a file that must be wholly good. Throws InputError for the first that is not.
std::vector<Scenario> read_all_scenarios(Input input, Purpose purpose);

Diagnostic no_case_found(const std::string& file);

// The node that holds the cases of a document's `root`: a list, or null if the root is itself a
// case.
const yaml::Node* case_list_of(const yaml::Node& root);

}  // namespace tiltcheck
