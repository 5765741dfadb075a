#include "harness/java/members.h"

#include "harness/formats/junit/java_text.h"

namespace tiltcheck {
namespace {

// What follows the bracket at `at`, up to its match or the end of the file.
JavaTokens group_at(JavaTokens file, std::size_t at, std::string_view close) {
  std::size_t end = at + 1;
  for (int depth = 1; end < file.size(); ++end) {
    if (file[end] == file[at]) ++depth;
    if (file[end] == close && --depth == 0) break;
  }
  return file.subspan(at + 1, end - at - 1);
}

void add_members_of_a_class(JavaTokens body, std::vector<JavaMember>& members) {
  std::size_t start = 0;  // Of the declaration under way.
  bool is_named = false;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const std::string_view token = body[i];
    // A word after `@` or a dot names an annotation.
    if (!is_named && (token == "(" || token == "=" || token == ";") && i > start &&
        is_java_word(body[i - 1]) && (i < 2 || (body[i - 2] != "@" && body[i - 2] != "."))) {
      is_named = true;
      members.push_back({body.subspan(start, i - 1 - start), body[i - 1]});
      if (token == "(") members.back().parameters = group_at(body, i, ")");
    }
    if (token == "(") i += group_at(body, i, ")").size() + 1;
    if (token == "{") {
      const JavaTokens block = group_at(body, i, "}");
      if (is_named && members.back().parameters) members.back().body = block;
      i += block.size() + 1;
    }
    if (token == "{" || token == ";") {
      start = i + 1;
      is_named = false;
    }
  }
}

}  // namespace

std::vector<JavaMember> members_in(JavaTokens file) {
  std::vector<JavaMember> members;
  for (std::size_t i = 0; i < file.size(); ++i) {
    if (file[i] != "{") continue;
    const JavaTokens body = group_at(file, i, "}");
    add_members_of_a_class(body, members);
    i += body.size() + 1;
  }
  return members;
}

}  // namespace tiltcheck
