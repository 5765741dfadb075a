#pragma once

#include <string>
#include <string_view>

#include "harness/scenario/scenario.h"

namespace tiltcheck {

// A case in the canonical layout, with no `---`. A step that expects nothing takes one line.
std::string to_yaml(const Scenario& scenario);

// The same as a document of its own, which can follow any other.
std::string to_yaml_document(const Scenario& scenario);

// One item of a case's `steps`, indented as to_yaml() does it.
std::string to_yaml_item(const Step& step);

// A case on one line, as JSON and so also as flow YAML.
std::string to_json(const Scenario& scenario);

}  // namespace tiltcheck
