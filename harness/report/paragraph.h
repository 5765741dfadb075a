// Messages as lines. Whatever is returned as whole lines is safe for a terminal.
#pragma once

#include "harness/findings/examination.h"

namespace tiltcheck {

inline constexpr std::size_t kScreenWidth = 80;

// The message in whole lines that fit on the screen, broken at spaces and between wide characters.
// The first line starts with `prefix`, and the others with as many spaces. A word that is longer
// than a line stays whole, so that a path can be copied.
std::string paragraph(const Message& message, std::string_view prefix = "");

// Removes and returns as much of the start of `text` as fits in `columns`. It ends at a space if
// there is one, and that space is dropped.
std::string_view take_line(std::string_view& text, std::size_t columns);

// A whole line for each, however long.
std::string lines_of(std::span<const Message> messages);
// A "note:" line for each note.
std::string notes_text(const std::vector<std::string>& notes);
// What the gap is, and then its details.
std::string gap_text(const Gap& gap);

// The same for each gap that decides the verdict. They are safe for a terminal.
std::vector<std::string> errors_of(const Examination& examination);

}  // namespace tiltcheck
