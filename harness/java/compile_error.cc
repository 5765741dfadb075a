#include "harness/java/compile_error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/formats/junit/java_text.h"

namespace tiltcheck {
namespace {

constexpr std::string_view kMark = ": error: ";

struct KnownError {
  std::string_view pattern;  // Of javac's words. It is always run in English.
  const char* key;
};

// The first that matches is used.
constexpr std::array<KnownError, 22> kKnownErrors = {{
    {"';' expected", "compile.semicolon"},
    {"'[()]'*expected", "compile.bracket"},
    {"']' expected", "compile.bracket"},
    {"missing return statement", "compile.missing_return"},
    {"*missing return value", "compile.return_value"},
    {"*unexpected return value", "compile.return_value"},
    {"variable * might not have been initialized", "compile.no_value"},
    {"* is already defined in *", "compile.defined_twice"},
    {"unreachable statement", "compile.unreachable"},
    {"non-static * cannot be referenced from a static context", "compile.static"},
    {"incompatible types: int cannot be converted to boolean", "compile.number_as_condition"},
    {"*Tile cannot be converted to int", "compile.tile_as_number"},
    {"incompatible types*", "compile.types"},
    {"incomparable types*", "compile.operands"},
    {"bad operand type*", "compile.operands"},
    {"* cannot be dereferenced", "compile.no_methods"},
    {"* cannot be applied to given types*", "compile.arguments"},
    {"* has private access in *", "compile.private"},
    {"'else' without 'if'", "compile.lone_else"},
    {"unclosed *", "compile.unclosed"},
    {"package * does not exist", "compile.package"},
    {"cannot find symbol", "compile.unknown_name"},
}};

// What javac says where it has lost track of the blocks.
bool may_come_of_a_brace(std::string_view words) {
  return words.ends_with(" expected") || words.starts_with("illegal start of") ||
         words.starts_with("reached end of file") || contains(words, "unnamed class") ||
         contains(words, "implicitly declared class") || contains(words, "without 'if'");
}

// If the braces do not pair up, the indentation shows where that begins.
std::optional<Message> trouble_with_braces(const JavaSource& source) {
  const std::string_view text = source.text;
  std::vector<std::size_t> open;  // The offsets of the statements that have opened a block.
  std::optional<std::size_t> first_odd;
  std::size_t statement = 0;
  int surplus = 0;
  int brackets = 0;
  const auto indent_at = [&](std::size_t offset) {
    const std::size_t start = line_start(text, offset);
    return replace_all(text.substr(start, text.find_first_not_of(" \t", start) - start), "\t",
                       "    ")
        .size();
  };
  for (std::string_view previous = ";"; const std::string_view token : java_tokens(text)) {
    const std::size_t offset = token.data() - text.data();
    if (brackets == 0 && contains(";{}", std::exchange(previous, token))) statement = offset;
    if (token == "(" || token == ")") brackets += token == "(" ? 1 : -1;
    if (token == "{") open.push_back(statement);
    if (token != "}") continue;
    const bool lines_up = !open.empty() && indent_at(open.back()) == indent_at(offset);
    if (!lines_up && !first_odd) first_odd = offset;
    if (open.empty()) {
      ++surplus;
    } else {
      open.pop_back();
    }
  }
  if (surplus == 0 && open.empty()) return {};
  Message count = {surplus > 0 ? "compile.brace_too_many" : "compile.brace_missing"};
  if (!first_odd) return count;
  const int line = 1 + static_cast<int>(std::ranges::count(text.substr(0, *first_odd), '\n'));
  return Message{"compile.odd_brace", {{"trouble", count}, {"place", place(source.path, {line})}}};
}

// From "illegal character: '\uff1b'".
Message meaning_of_illegal(std::string_view words) {
  // A Chinese keyboard gives the full-width form of each ASCII sign, which is this far from it.
  constexpr unsigned kToFullWidth = 0xFEE0;
  constexpr std::u16string_view kOtherSigns =
      u"\u3002\u3001\u3010\u3011\u201c\u201d\u2018\u2019\u300a\u300b";
  constexpr std::string_view kTheirAscii = ".,[]\"\"''<>";
  const std::size_t escape = words.find("\\u");
  unsigned code = 0;
  if (escape != kNowhere)
    std::from_chars(words.data() + escape + 2, words.data() + words.size(), code, 16);
  if (code == 0x3000 || code == 0xA0) return {"compile.odd_space"};
  std::u16string typed(1, static_cast<char16_t>(code));
  const std::size_t other = kOtherSigns.find(typed);
  const bool is_full_width = code > kToFullWidth + ' ' && code <= kToFullWidth + '~';
  if (!is_full_width && other == kNowhere) return {"compile.odd_character"};
  const char meant = is_full_width ? static_cast<char>(code - kToFullWidth) : kTheirAscii[other];
  return {"compile.chinese_sign",
          {{"typed", take_as_utf8(typed)}, {"meant", std::string(1, meant)}}};
}

std::optional<Message> meaning_of(std::string_view words, const JavaSource& source) {
  if (words.starts_with("illegal character")) return meaning_of_illegal(words);
  if (may_come_of_a_brace(words)) {
    if (std::optional<Message> trouble = trouble_with_braces(source)) return trouble;
  }
  for (const KnownError& known : kKnownErrors) {
    if (matches_glob(known.pattern, words)) return Message{known.key};
  }
  if (may_come_of_a_brace(words) || words == "not a statement") return Message{"compile.syntax"};
  return {};
}

// The number of the line, if `message` begins an error in that file.
std::optional<std::int64_t> line_of_error(std::string_view message, const std::string& file) {
  if (!message.starts_with(file + ":") || !contains(message, kMark)) return {};
  message.remove_prefix(file.size() + 1);
  return parse_integer(message.substr(0, message.find(kMark)));
}

}  // namespace

std::set<int> error_lines(std::string_view messages, const std::string& file) {
  std::set<int> lines;
  while (!messages.empty()) {
    if (const auto line = line_of_error(take_until(messages, '\n'), file))
      lines.insert(static_cast<int>(*line));
  }
  return lines;
}

CompileError first_error_in(std::string_view messages, std::span<const JavaSource> sources) {
  CompileError first;
  std::size_t errors = 0;
  for (const std::string_view line : split(messages, '\n')) {
    const auto source = std::ranges::find_if(
        sources, [&](const JavaSource& it) { return line_of_error(line, it.path).has_value(); });
    if (source != sources.end() && ++errors == 1) {
      if (const auto meaning = meaning_of(line.substr(line.find(kMark) + kMark.size()), *source))
        first.meaning.push_back(*meaning);
    }
    if (errors == 1 && !matches_glob("[1-9]* error*", line)) first.quoted.append(line).append("\n");
  }
  // javac names the types of the operands on the lines that follow its error.
  if (contains(first.quoted, "bad operand types") && contains(first.quoted, " Tile\n") &&
      contains(first.quoted, " int\n"))
    first.meaning = {{"compile.tile_as_number"}};
  if (errors == 0) first.quoted = messages;
  if (errors > 1) first.meaning.push_back({"compile.more", {{"count", errors - 1}}});
  return first;
}

}  // namespace tiltcheck
