#include "harness/report/paragraph.h"

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/words/words.h"

namespace tiltcheck {

namespace {

std::string wrapped(std::string_view text, std::string_view prefix) {
  const std::size_t indent = display_width(prefix);
  std::string lines(prefix);
  std::size_t column = indent;
  bool line_has_a_word = false;
  while (!text.empty()) {
    const std::string_view word = take_until(text, ' ');
    const std::size_t width = display_width(word);
    if (line_has_a_word && column + 1 + width > kScreenWidth) {
      lines += "\n" + std::string(indent, ' ');
      column = indent;
    } else if (line_has_a_word) {
      lines += ' ';
      ++column;
    }
    lines += word;
    column += width;
    line_has_a_word = true;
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
  for (const std::string& note : notes) text += say("label.note") + " " + printable(note) + "\n";
  return text;
}

std::string gap_text(const Gap& gap) {
  return say(gap.what) + (gap.details.empty() ? "" : ":\n" + gap.details);
}

std::vector<std::string> errors_of(const Examination& examination) {
  std::vector<std::string> errors;
  for (const Gap& gap : examination.gaps) {
    if (is_decisive(gap, examination)) errors.push_back(printable_lines(trim(gap_text(gap))));
  }
  return errors;
}

}  // namespace tiltcheck
