#pragma once

#include "engine/board.h"
#include "harness/yaml/document.h"

namespace tiltcheck {

// The board in `node`, in any notation. Throws yaml::Problem at the square or row at fault.
Board read_board(const yaml::Node& node, const yaml::Document& document);

// The text of a board that is one scalar. YAML folds the lines of text that is not in a `|` block;
// here they stay rows.
const std::string& board_text_of(const yaml::Node& scalar);

}  // namespace tiltcheck
