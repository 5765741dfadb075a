// JSON files whose objects must be found, with their places, even when the file is cut off.
#pragma once

#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "harness/base/input.h"
#include "harness/base/locator.h"

namespace tiltcheck {

using Json = nlohmann::json;

class JsonText {
 public:
  explicit JsonText(Input& input) : file_(input.name()), text_(input.read_rest()) {}

  std::string_view text() const { return text_; }

  // The offset just past the object that starts at `offset`, or kNowhere if it never ends.
  std::size_t end_of_object(std::size_t offset) const;
  // The object at `offset`, which is then moved past it and any blanks. Throws BadFile.
  Json take_object(std::size_t& offset) const;
  // `object` stands at `offset`. Throws BadFile.
  Json parse(std::string_view object, std::size_t offset) const;
  std::size_t skip_blanks(std::size_t offset) const;

  Position position(std::size_t offset) { return locator_.position(text_, offset); }
  [[noreturn]] void fail(Diagnostic::Kind kind, std::size_t offset, std::string message) const;

 private:
  std::string file_;
  std::string text_;
  Locator locator_;
};

// Whether `start` is a JSON object with that key, and no scenario file.
bool is_json_with_key(std::string_view start, std::string_view key);

// As `most`, for a count with no bound of its own.
inline constexpr std::int64_t kAnyCount = std::numeric_limits<std::int64_t>::max();

// These throw BadInput, naming the key.
const Json& member(const Json& object, const char* key);
std::int64_t count_member(const Json& object, const char* key, std::int64_t most);
std::int64_t count_of(const Json& value, const std::string& what, std::int64_t most);

}  // namespace tiltcheck
