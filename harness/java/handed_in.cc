#include <algorithm>
#include <set>

#include "harness/base/message.h"
#include "harness/base/text.h"
#include "harness/formats/junit/java_text.h"
#include "harness/java/members.h"
#include "harness/java/solution.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

using NameSet = std::set<std::string_view>;

// The names of the fields and methods of a file's class that a class of `package` can use.
NameSet members_open_to(std::string_view package, const JavaSource& source) {
  const std::vector<std::string_view> tokens = java_tokens(source.text);
  NameSet names;
  for (const JavaMember& member : members_in(tokens)) {
    const auto is = [&](std::string_view word) {
      return std::ranges::count(member.head, word) > 0;
    };
    if (source.package == package ? !is("private") : is("public")) names.insert(member.name);
  }
  return names;
}

NameSet names_after_a_dot(const JavaSource& source) {
  const std::vector<std::string_view> tokens = java_tokens(source.text);
  NameSet names;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i - 1] == ".") names.insert(tokens[i]);
  }
  return names;
}

// Someone who has written a Board of their own from nothing has no skeleton to keep to.
bool is_a_board_of_ones_own(const JavaSource& source) {
  return os::file_stem(source.path) == "Board" && !contains(source.text, "setViewingPerspective");
}

}  // namespace

std::vector<Message> notes_on_what_is_not_handed_in(std::span<const JavaSource> compiled) {
  if (compiled.empty() || std::ranges::any_of(compiled, is_a_board_of_ones_own)) return {};
  const JavaSource& own = compiled[0];
  const NameSet used = names_after_a_dot(own);
  std::vector<Message> notes;
  for (const JavaSource& source : compiled.subspan(1)) {
    const std::string name = os::file_stem(source.path);
    const auto add = [&](Message needed) {
      notes.push_back({"java.not_handed_in",
                       {{"file", os::file_name(own.path)}, {"needed", std::move(needed)}}});
    };
    if (!is_a_given_class(name)) {
      add(verbatim(os::file_name(source.path)));
      continue;
    }
    if (name == "Main") continue;  // Its constants differ from term to term.
    for (const std::string_view member : members_open_to(own.package, source)) {
      if (member != name && used.contains(member) && !is_a_given_member(member, source.package))
        add({"java.own_member", {{"member", member}, {"file", os::file_name(source.path)}}});
    }
  }
  return notes;
}

}  // namespace tiltcheck
