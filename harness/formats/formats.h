// The formats of cases and games, told apart by content. docs/recordings.md has their grammars.
// Commands do not use them directly; they read through read.h.
#pragma once

#include <string_view>

#include "harness/base/input.h"
#include "harness/scenario/entry.h"
#include "harness/yaml/document.h"

namespace tiltcheck {

extern const Format kScenarioFormat;
extern const Format kKeyLogFormat;
extern const Format kVerseFormat;
extern const Format kAndstatusFormat;
extern const Format kWebStateFormat;
extern const Format kJunitFormat;
extern const Format kPrintedFormat;

// The format of a file, if it serves `purpose`. Otherwise throws BadFile, which names the format
// and the command that takes it, or lists the known formats.
const Format& detect_format(Input& input, Purpose purpose);

// Whether the text has the keys of a case, even if it is faulty. It takes fewer to show that if
// `purpose` calls for cases.
bool has_keys_of_a_case(std::string_view start, Purpose purpose);

// Gives the entries of one document of a scenario file. Throws BadFile if its text cannot be read.
void read_scenario_document(yaml::Document& document, const std::string& file, Purpose purpose,
                            const EntrySink& sink);

}  // namespace tiltcheck
