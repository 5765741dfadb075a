#include "harness/base/locator.h"

#include <algorithm>
#include <utility>

#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck {
namespace {

// A look-up reads at most this much of the text, from the checkpoint before its offset. The
// checkpoints then take a sixteenth of the text's size.
constexpr std::size_t kBytesPerCheckpoint = 256;

bool ends_line(char c) { return c == '\n' || c == '\r'; }

// A byte that is not UTF-8 counts as a character, as it does when it is shown.
std::size_t first_char_size(std::string_view text) {
  return is_ascii(text[0]) ? 1 : first_char(text).size;
}

std::size_t last_char_size(std::string_view text) {
  for (std::size_t size = 2; size <= std::min(kLongestUtf8Char, text.size()); ++size) {
    if (first_char(text.substr(text.size() - size)).size == size) return size;
  }
  return 1;
}

// The size in bytes of the first `count` characters of `text`, or of its first line if that is
// less.
std::size_t size_of_columns(std::string_view text, int count) {
  std::size_t size = 0;
  for (; count > 0 && size < text.size() && !ends_line(text[size]); --count) {
    size += first_char_size(text.substr(size));
  }
  return size;
}

// `text` starts at first_kept_column(column).
std::string kept_part(std::string_view text, int column) {
  // One character more than is shown tells to_string() that the line goes on.
  const int last_column = column + kContextColumns + 1;
  const int count = last_column - first_kept_column(column) + 1;
  return std::string(text.substr(0, size_of_columns(text, count)));
}

}  // namespace

std::string kept_part_of_line(std::string_view text, int column) {
  return kept_part(text.substr(size_of_columns(text, first_kept_column(column) - 1)), column);
}

// Goes on to the character that holds the byte at `offset`.
Locator::Place Locator::advanced(Place place, std::string_view text, std::size_t offset) {
  while (place.offset < offset) {
    const std::size_t size = first_char_size(text.substr(place.offset));
    if (place.offset + size > offset) break;
    if (ends_line(text[place.offset]) && !text.substr(place.offset).starts_with("\r\n")) {
      place.position = {place.position.line + 1, 1};
    } else {
      ++place.position.column;
    }
    place.offset += size;
  }
  return place;
}

Locator::Place Locator::locate(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  const std::size_t index = offset / kBytesPerCheckpoint;
  if (checkpoints_.empty()) checkpoints_.emplace_back();
  while (checkpoints_.size() <= index) {
    checkpoints_.push_back(
        advanced(checkpoints_.back(), text, checkpoints_.size() * kBytesPerCheckpoint));
  }
  return advanced(checkpoints_[index], text, offset);
}

Position Locator::position(std::string_view text, std::size_t offset) {
  return locate(text, offset).position;
}

Diagnostic Locator::diagnostic(const std::string& file, std::string_view text, std::size_t offset,
                               std::string message) {
  const Place place = locate(text, offset);
  const int column = place.position.column;
  std::size_t start = place.offset;
  for (int at = column; at > first_kept_column(column); --at) {
    start -= last_char_size(text.substr(0, start));
  }
  return {file, place.position, std::move(message), kept_part(text.substr(start), column)};
}

}  // namespace tiltcheck
