#include <algorithm>
#include <array>
#include <vector>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/formats/junit/java_text.h"
#include "harness/java/build.h"

namespace tiltcheck {
namespace {

// The annotations that IntelliJ adds by itself. An import with `*` does not say which names it
// brings, so one from a package of annotations is taken to bring these.
constexpr std::array<std::string_view, 6> kEditorsAnnotations = {"NotNull", "Nullable", "Contract",
                                                                 "NonNls",  "Range",    "Nonnull"};

// `piece` is a part of `source`.
void blank_out(std::string& source, std::string_view piece) {
  const std::size_t start = piece.data() - source.data();
  for (std::size_t i = start; i < start + piece.size(); ++i) {
    if (!is_space(source[i])) source[i] = ' ';
  }
}

// The annotation whose `@` is at that index, with its arguments.
std::string_view annotation_at(const std::vector<std::string_view>& tokens, std::size_t index) {
  std::size_t last = index + 1;
  if (last + 1 < tokens.size() && tokens[last + 1] == "(") {
    last = std::min(last + group_at(tokens, last + 1).size() + 2, tokens.size() - 1);
  }
  return {tokens[index].data(), tokens[last].data() + tokens[last].size()};
}

}  // namespace

std::optional<Message> drop_import(std::string& source, int line) {
  std::string_view rest = source;
  for (int i = 1; i < line; ++i) take_until(rest, '\n');
  const std::string_view whole_line = trim(take_until(rest, '\n'));
  if (!whole_line.starts_with("import ") || !contains(whole_line, ";")) return {};
  const std::string_view statement = whole_line.substr(0, whole_line.find(';') + 1);
  const std::size_t last_dot = statement.rfind('.');
  if (last_dot == kNowhere) return {};
  const std::string_view name =
      trim(statement.substr(last_dot + 1, statement.size() - last_dot - 2));

  const std::vector<std::string_view> tokens = java_tokens(rest);
  std::vector<std::string_view> annotations;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const bool is_brought_in = name == "*"
                                   ? contains(statement, "annotation") &&
                                         std::ranges::count(kEditorsAnnotations, tokens[i]) > 0
                                   : tokens[i] == name;
    // After a dot, it is a member of something else, or a part of another import.
    if (!is_brought_in || tokens[i - 1] == ".") continue;
    if (tokens[i - 1] == "@") {
      annotations.push_back(annotation_at(tokens, i - 1));
    } else if (!contains(statement, "import static")) {
      // The code uses it. A static import is dropped even so: the name may be the class's own
      // member, and if it is not, javac will say so.
      return {};
    }
  }

  Message note = {annotations.empty() ? "java.import_left_out" : "java.annotations_left_out",
                  {{"statement", cited(statement)}}};
  blank_out(source, statement);
  for (const std::string_view annotation : annotations) blank_out(source, annotation);
  return note;
}

}  // namespace tiltcheck
