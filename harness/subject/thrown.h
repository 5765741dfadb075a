#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tiltcheck {

// What an implementation threw. Its text is read here, once, and other code asks these fields.
struct Thrown {
  enum class Kind : std::uint8_t {
    kOther,
    kOutOfBounds,
    kNullTile,
    kNull,
    kUnequalMerge,
    kStackOverflow,
    kOutOfMemory,
    kUnequalModels,  // The Java adapter found two Models of one game to differ.
    kEndless,        // A loop took too many turns, or the observed copy too many steps.
  };

  struct Frame {
    std::string method;
    std::string file;
    int line = 0;

    bool operator==(const Frame&) const = default;
  };

  // `said` is the text of an `error` reply. The Java adapter's is the exception's own text, and
  // then
  // ", at METHOD (FILE:LINE), from METHOD (FILE:LINE)...".
  static Thrown read(std::string_view said);

  Kind kind = Kind::kOther;
  std::string text;           // Without the frames.
  std::string type;           // As "NullPointerException".
  std::vector<Frame> frames;  // The innermost first.
  // The index and the length, or the tile that was moved and the one that it met, if both are
  // given.
  std::optional<std::pair<std::int64_t, std::int64_t>> numbers;
};

// An engine in this process throws this to fail as a solution does.
struct ThrownByEngine : std::exception {
  explicit ThrownByEngine(Thrown::Kind of_kind) : kind(of_kind) {}

  Thrown::Kind kind;
};

}  // namespace tiltcheck
