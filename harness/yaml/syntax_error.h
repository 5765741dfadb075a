#pragma once

#include <string_view>

#include "harness/yaml/document.h"

namespace tiltcheck::yaml {

// The likely cause of a syntax error that yaml-cpp noticed at `mark`, in the author's terms and at
// the place to fix, which is often earlier. This only words a refusal; it never decides one.
Problem explain_syntax_error(const Document& document, Mark mark,
                             std::string_view yaml_cpp_message);

// A quote at `mark` whose text runs on over lines that were not meant for it.
Problem stray_quote(Mark mark);

}  // namespace tiltcheck::yaml
