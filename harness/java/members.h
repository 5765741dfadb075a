// The outline of a Java class, from its tokens. The code need not compile.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tiltcheck {

using JavaTokens = std::span<const std::string_view>;

// A field, a method or a constructor.
struct JavaMember {
  JavaTokens head;  // All that comes before its name.
  std::string_view name;
  std::optional<JavaTokens> parameters;  // Unset for a field.
  JavaTokens body;
};

// Those of a file's classes, but not of the classes within them. They point into `file`.
std::vector<JavaMember> members_in(JavaTokens file);

}  // namespace tiltcheck
