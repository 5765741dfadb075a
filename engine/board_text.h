// The original's `toString` texts, byte for byte.
#pragma once

#include <iosfwd>
#include <string>

#include "engine/game.h"

namespace tiltcheck {

// `Board.toString`.
std::string to_string(const Board& board);
// `Model.toString`.
std::string to_string(const Game& game);

// The parts of those texts, for printing what is not a valid board or game.
std::string square_text(std::int64_t value);
std::string footer_text(Score score, Score max_score, bool over);

std::ostream& operator<<(std::ostream& out, const Board& board);
std::ostream& operator<<(std::ostream& out, const Game& game);

}  // namespace tiltcheck
