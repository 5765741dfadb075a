#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tiltcheck {

// The sides of a board, clockwise.
enum class Side : std::uint8_t { kNorth, kEast, kSouth, kWest };

inline constexpr std::array kSides = {Side::kNorth, Side::kEast, Side::kSouth, Side::kWest};

// "north", "east", "south" or "west".
constexpr std::string_view name_of(Side side) {
  constexpr std::array<std::string_view, 4> kNames = {"north", "east", "south", "west"};
  return kNames[static_cast<int>(side)];
}

// The side that many quarter turns clockwise from `side`. Negative turns go anticlockwise.
constexpr Side turned(Side side, int quarter_turns) {
  return static_cast<Side>((static_cast<int>(side) + quarter_turns) & 3);
}

// A place on a board. (0, 0) is at the bottom left.
struct Square {
  int col = 0;
  int row = 0;

  bool operator==(const Square&) const = default;
};

// The coordinates of a board seen with one of its sides as north.
class View {
 public:
  constexpr View(Side north, int board_width, int board_height)
      : axes_(kAxes[static_cast<int>(north)]), width_(board_width), height_(board_height) {}

  // The board's size as seen.
  constexpr int width() const { return axes_.dcol == 0 ? width_ : height_; }
  constexpr int height() const { return axes_.dcol == 0 ? height_ : width_; }

  // The board's square that is seen at `seen`.
  constexpr Square on_board(Square seen) const {
    return {axes_.col0 * (width_ - 1) + seen.col * axes_.drow + seen.row * axes_.dcol,
            axes_.row0 * (height_ - 1) - seen.col * axes_.dcol + seen.row * axes_.drow};
  }

 private:
  // The corner seen at the bottom left, and the direction seen as up.
  struct Axes {
    int col0, row0, dcol, drow;
  };
  static constexpr std::array<Axes, 4> kAxes = {
      {{0, 0, 0, 1}, {0, 1, 1, 0}, {1, 1, 0, -1}, {1, 0, -1, 0}}};

  Axes axes_;
  int width_;
  int height_;
};

}  // namespace tiltcheck
