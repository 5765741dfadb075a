// The outline of a Java class, from its tokens. The code need not compile.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "harness/formats/junit/java_text.h"

namespace tiltcheck {

// A field, a method or a constructor.
struct JavaMember {
  JavaTokens head;  // All that comes before its name.
  std::string_view name;
  std::optional<JavaTokens> parameters;  // Unset for a field.
  JavaTokens body;
};

// Those of a file's classes, and if asked, of the classes within them. They point into `file`.
std::vector<JavaMember> members_in(JavaTokens file, bool with_nested_classes = false);

}  // namespace tiltcheck
