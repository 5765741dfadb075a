#include "harness/java/members.h"

#include "harness/base/input.h"
#include "harness/formats/junit/java_text.h"

namespace tiltcheck {
namespace {

// `levels` is how many levels of the classes within it are looked into.
void add_members_of_a_class(JavaTokens body, int levels, std::vector<JavaMember>& members) {
  std::size_t start = 0;  // Of the declaration under way.
  bool is_named = false;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const std::string_view token = body[i];
    // A word after `@` or a dot names an annotation.
    if (!is_named && (token == "(" || token == "=" || token == ";") && i > start &&
        is_java_word(body[i - 1]) && (i < 2 || (body[i - 2] != "@" && body[i - 2] != "."))) {
      is_named = true;
      members.push_back({body.subspan(start, i - 1 - start), body[i - 1]});
      if (token == "(") members.back().parameters = group_at(body, i);
    }
    if (token == "(") i += group_at(body, i).size() + 1;
    if (token == "{") {
      const JavaTokens block = group_at(body, i);
      if (is_named && members.back().parameters) members.back().body = block;
      if (!is_named && levels > 0) add_members_of_a_class(block, levels - 1, members);
      i += block.size() + 1;
    }
    if (token == "{" || token == ";") {
      start = i + 1;
      is_named = false;
    }
  }
}

}  // namespace

std::vector<JavaMember> members_in(JavaTokens file, bool with_nested_classes) {
  std::vector<JavaMember> members;
  for (std::size_t i = 0; i < file.size(); ++i) {
    if (file[i] != "{") continue;
    const JavaTokens body = group_at(file, i);
    add_members_of_a_class(body, with_nested_classes ? kMaxNesting : 0, members);
    i += body.size() + 1;
  }
  return members;
}

}  // namespace tiltcheck
