#include "harness/subject/thrown.h"

#include "harness/base/text.h"

namespace tiltcheck {
namespace {

std::optional<std::int64_t> number_after(std::string_view text, std::string_view marker) {
  const std::size_t found = text.find(marker);
  if (found == kNowhere) return {};
  text.remove_prefix(found + marker.size());
  return parse_integer(text.substr(0, text.find_first_not_of("-0123456789")));
}

std::vector<Thrown::Frame> frames_in(std::string_view list) {
  std::vector<Thrown::Frame> frames;
  while (!list.empty()) {
    std::string_view text = trim(take_until(list, ','));
    take_until(text, ' ');  // The word `at` or `from`.
    Thrown::Frame frame = {std::string(trim(take_until(text, '('))),
                           std::string(take_until(text, ':'))};
    frame.line = static_cast<int>(parse_integer(take_until(text, ')')).value_or(0));
    if (frame.line > 0) frames.push_back(std::move(frame));
  }
  return frames;
}

// The course's own Tile and Board check a merge: with a message from sp24, and before that with a
// bare assertion.
bool is_an_unequal_merge(const Thrown& thrown) {
  if (contains(thrown.text, "unequal tiles")) return true;
  if (thrown.type != "AssertionError" || thrown.frames.empty()) return false;
  const Thrown::Frame& frame = thrown.frames[0];
  return (frame.method == "merge" && frame.file == "Tile.java") ||
         (frame.method == "move" && frame.file == "Board.java");
}

// Java names the method that could not be called. Before JDK 15 it says nothing, and all that there
// is to go by is the name of the method that made the call.
bool is_about_a_tile(const Thrown& thrown) {
  if (contains(thrown.text, ":")) return contains(thrown.text, "Tile");
  return !thrown.frames.empty() && contains(thrown.frames[0].method, "Tile");
}

Thrown::Kind kind_of_thrown(const Thrown& thrown) {
  using enum Thrown::Kind;
  if (thrown.text.starts_with("out of memory")) return kOutOfMemory;  // As the protocol has it.
  if (thrown.type == "Turns$Endless" || thrown.type == "Recording$OutOfSteps") return kEndless;
  if (thrown.type == "Likeness$Unequal") return kUnequalModels;
  if (thrown.type == "StackOverflowError") return kStackOverflow;
  if (is_an_unequal_merge(thrown)) return kUnequalMerge;
  if (thrown.type == "NullPointerException") return is_about_a_tile(thrown) ? kNullTile : kNull;
  for (const std::string_view mark : {"OutOfBounds", "out of bounds", "out of range"}) {
    if (contains(thrown.text, mark)) return kOutOfBounds;
  }
  return kOther;
}

}  // namespace

Thrown Thrown::read(std::string_view said) {
  const std::size_t at = contains(said, ".java:") ? said.rfind(", at ") : kNowhere;
  const std::string_view text = said.substr(0, at);
  const std::string_view full_type = text.substr(0, text.find(':'));
  Thrown thrown = {.text = std::string(text),
                   .type = std::string(full_type.substr(full_type.rfind('.') + 1))};
  if (at != kNowhere) thrown.frames = frames_in(said.substr(at + 1));
  thrown.kind = kind_of_thrown(thrown);
  const bool is_a_merge = thrown.kind == Kind::kUnequalMerge;
  const auto first = number_after(text, is_a_merge ? "unequal tiles: Tile " : "Index ");
  const auto second = number_after(text, is_a_merge ? " and Tile " : "for length ");
  if (first && second) thrown.numbers = {*first, *second};
  return thrown;
}

}  // namespace tiltcheck
