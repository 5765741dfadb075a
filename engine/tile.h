#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <optional>
#include <stdexcept>

namespace tiltcheck {

using Score = std::int64_t;

// What a square holds: a power of two from 2 to 2^40, or nothing. One byte, the exponent.
class Tile {
 public:
  static constexpr int kMaxExponent = 40;

  // An empty square.
  constexpr Tile() = default;

  // 0 is an empty square. Throws std::invalid_argument for a value that is no tile.
  constexpr explicit Tile(std::int64_t value) {
    const std::optional<Tile> tile = from_value(value);
    if (!tile) throw std::invalid_argument("a tile is a power of two from 2 to 2^40");
    *this = *tile;
  }

  // As the constructor, but with no exception.
  static constexpr std::optional<Tile> from_value(std::int64_t value) {
    const auto bits = static_cast<std::uint64_t>(value);
    if (value == 0) return Tile();
    if (value < 2 || !std::has_single_bit(bits) || bits > (1ULL << kMaxExponent)) return {};
    return from_exponent(std::countr_zero(bits));
  }

  // Requires 0 (empty) to kMaxExponent.
  static constexpr Tile from_exponent(int exponent) {
    Tile tile;
    tile.exponent_ = static_cast<std::uint8_t>(exponent);
    return tile;
  }

  constexpr bool empty() const { return exponent_ == 0; }
  constexpr int exponent() const { return exponent_; }
  constexpr std::int64_t value() const { return empty() ? 0 : std::int64_t{1} << exponent_; }

  // What two of this tile merge into. Throws std::overflow_error past the largest tile.
  constexpr Tile doubled() const {
    if (exponent_ == kMaxExponent) throw std::overflow_error("a tile would pass the limit of 2^40");
    return from_exponent(exponent_ + 1);
  }

  auto operator<=>(const Tile&) const = default;

 private:
  std::uint8_t exponent_ = 0;
};

// The tile that wins, or none to play on until no move is left.
using Goal = std::optional<Tile>;

inline constexpr Goal kStandardGoal = Tile(2048);

}  // namespace tiltcheck
