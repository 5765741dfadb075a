#pragma once

#include <cstdint>

#include "engine/game.h"

namespace tiltcheck {

// The numbers of java.util.Random, on every platform.
class JavaRandom {
 public:
  explicit JavaRandom(std::int64_t seed);

  // From 0 to bound - 1. Requires a positive bound.
  int next_int(int bound);
  // From 0 up to but not including 1.
  double next_double();

 private:
  std::int64_t next_bits(int count);

  std::uint64_t state_;
};

// New tiles, drawn as the original game draws them.
class RandomTiles {
 public:
  static constexpr double kHandoutTwoProbability = 0.75;
  static constexpr double kOriginalTwoProbability = 0.9;

  explicit RandomTiles(std::int64_t seed, double two_probability = kHandoutTwoProbability)
      : random_(seed), two_probability_(two_probability) {}

  // A 2 or a 4 on any square, taken or not.
  Spawn propose(const Board& board);
  // The first proposal for an empty square. Throws std::invalid_argument if the board is full.
  Spawn next(const Board& board);

 private:
  JavaRandom random_;
  double two_probability_;
};

}  // namespace tiltcheck
