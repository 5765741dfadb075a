#include "harness/formats/recordings/json_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/base/input.h"
#include "harness/base/text.h"
#include "harness/scenario/values.h"
#include "harness/yaml/source.h"

namespace tiltcheck {

std::size_t JsonText::end_of_object(std::size_t offset) const {
  int depth = 0;
  for (std::size_t at = offset; at < text_.size(); ++at) {
    const char c = text_[at];
    if (c == '"') {
      const std::size_t length = yaml::quoted_length(text().substr(at));
      if (length == kNowhere) break;
      at += length - 1;
    }
    if ((c == '{' || c == '[') && ++depth > kMaxNesting) {
      fail(Diagnostic::Kind::kUnreadable, at, fmt::format("this is {}", kNestedTooDeeply));
    }
    if ((c == '}' || c == ']') && --depth == 0) return at + 1;
  }
  return kNowhere;
}

Json JsonText::take_object(std::size_t& offset) const {
  if (offset < text_.size() && text_[offset] != '{') {
    fail(Diagnostic::Kind::kUnreadable, offset, "a JSON object was expected here");
  }
  const std::size_t end = end_of_object(offset);
  if (end == kNowhere) {
    fail(Diagnostic::Kind::kUnreadable, offset, "the file is cut off: this object never ends");
  }
  Json object = parse(text().substr(offset, end - offset), offset);
  offset = skip_blanks(end);
  return object;
}

Json JsonText::parse(std::string_view object, std::size_t offset) const {
  try {
    return Json::parse(object);
  } catch (const Json::parse_error& error) {
    // The library counts bytes from 1.
    fail(Diagnostic::Kind::kUnreadable, offset + error.byte - 1, "this is not valid JSON");
  } catch (const Json::out_of_range&) {
    fail(Diagnostic::Kind::kUnreadable, offset, "a number in this object is too large");
  }
}

std::size_t JsonText::skip_blanks(std::size_t offset) const {
  return std::min(text_.find_first_not_of(" \t\r\n", offset), text_.size());
}

void JsonText::fail(Diagnostic::Kind kind, std::size_t offset, std::string message) const {
  Diagnostic diagnostic = diagnostic_at(file_, text_, offset, std::move(message));
  diagnostic.kind = kind;
  throw BadFile(std::move(diagnostic));
}

bool is_json_with_key(std::string_view start, std::string_view key) {
  return trim(start).starts_with('{') && contains(start, fmt::format("\"{}\"", key)) &&
         !contains(start, "\"before\"");
}

const Json& member(const Json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end()) throw BadInput(fmt::format("`{}` is missing here", key));
  return *found;
}

std::int64_t count_member(const Json& object, const char* key, std::int64_t most) {
  return count_of(member(object, key), key, most);
}

std::int64_t count_of(const Json& value, const std::string& what, std::int64_t most) {
  const std::string problem = fmt::format("`{}` must be a whole number from 0 to {}", what, most);
  if (!value.is_number() && !value.is_string()) throw BadInput(problem);
  const std::int64_t count =
      parse_count(value.is_string() ? value.get<std::string>() : value.dump());
  if (count > most) throw BadInput(problem);
  return count;
}

}  // namespace tiltcheck
