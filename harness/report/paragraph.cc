#include "harness/report/paragraph.h"

#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/words/words.h"

namespace tiltcheck {

namespace {

// No line starts with one of the first, or ends with one of the second.
constexpr std::string_view kClosingMarks = "，。、；：？！）》】」』,;:?!)]";
constexpr std::string_view kOpeningMarks = "（《【「『([";

// Removes and returns the start of `word`, up to where a line may end. Chinese has no spaces, so
// that is beside almost any wide character. A path stays whole.
std::string_view take_piece(std::string_view& word) {
  const bool has_a_path = word.find_first_of("/\\") != kNowhere;
  std::size_t end = 0;
  for (std::string_view before; end < word.size();) {
    const std::string_view next = word.substr(end, first_char(word.substr(end)).size);
    if (!before.empty() && !contains(kClosingMarks, next) && !contains(kOpeningMarks, before)) {
      const bool ends_a_clause = is_wide(before) && contains(kClosingMarks, before);
      if (has_a_path ? ends_a_clause : is_wide(before) || is_wide(next)) break;
    }
    before = next;
    end += next.size();
  }
  const std::string_view piece = word.substr(0, end);
  word.remove_prefix(end);
  return piece;
}

std::string wrapped(std::string_view text, std::string_view prefix) {
  const std::size_t indent = display_width(prefix);
  std::string lines(prefix);
  std::size_t column = indent;
  bool has_begun = false;
  const auto add = [&](std::string_view space, std::string_view piece) {
    if (!std::exchange(has_begun, true)) {
      space = "";
    } else if (column + space.size() + display_width(piece) > kScreenWidth) {
      lines += "\n" + std::string(indent, ' ');
      column = indent;
      space = "";
    }
    lines.append(space).append(piece);
    column += space.size() + display_width(piece);
  };
  while (!text.empty()) {
    std::string_view word = take_until(text, ' ');
    add(" ", take_piece(word));
    while (!word.empty()) add("", take_piece(word));
  }
  return lines + "\n";
}

}  // namespace

std::string_view take_line(std::string_view& text, std::size_t columns) {
  std::size_t end = 0;
  for (std::size_t width = 0; end < text.size();) {
    const std::size_t size = first_char(text.substr(end)).size;
    width += display_width(text.substr(end, size));
    if (width > columns) break;
    end += size;
  }
  if (const std::size_t space = text.rfind(' ', end);
      end < text.size() && space != kNowhere && space > 0)
    end = space;
  const std::string_view line = text.substr(0, end);
  text = trim(text.substr(end));
  return line;
}

std::string paragraph(const Message& message, std::string_view prefix) {
  return wrapped(printable(say(message)), prefix);
}

std::string lines_of(std::span<const Message> messages) {
  std::string text;
  for (const Message& message : messages) text += printable(say(message)) + "\n";
  return text;
}

std::string notes_text(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) text += say_label("label.note") + printable(note) + "\n";
  return text;
}

std::string gap_text(const Gap& gap) {
  return gap.details.empty() ? say(gap.what) : introducing(say(gap.what), gap.details);
}

std::vector<std::string> errors_of(const Examination& examination) {
  std::vector<std::string> errors;
  for (const Gap& gap : examination.gaps) {
    if (is_decisive(gap, examination)) errors.push_back(printable_lines(trim(gap_text(gap))));
  }
  return errors;
}

}  // namespace tiltcheck
