#include <optional>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/os/process.h"
#include "harness/os/shared_windows.h"

// It needs windows.h first.
#include <shellapi.h>

namespace tiltcheck::os {
namespace {

std::string quoted(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\"") == kNowhere) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  // Backslashes are special only before a quote, where each must be doubled.
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + "\"";
}

// By the system's rules, in which a backslash escapes a quote.
bool has_an_unclosed_quote(std::string_view line) {
  bool is_open = false;
  bool is_escaped = false;
  for (const char c : line) {
    if (c == '"' && !is_escaped) is_open = !is_open;
    is_escaped = c == '\\' && !is_escaped;
  }
  return is_open;
}

// With each %NAME% replaced.
std::string expanded(const std::string& word) {
  const std::wstring text = wide(word);
  std::wstring result(::ExpandEnvironmentStringsW(text.c_str(), nullptr, 0), L'\0');
  const DWORD size = ::ExpandEnvironmentStringsW(text.c_str(), result.data(), result.size());
  return size == 0 || size > result.size() ? word : narrow({result.data(), size - 1});
}

}  // namespace

std::string command_line_of(const std::vector<std::string>& words) {
  return join(transformed(words, quoted), " ");
}

std::vector<std::string> words_of(std::string line) {
  // PowerShell completes a folder to '.\my project\', and passes that as ".\my project\". The
  // system would take the last two characters for a quote, and the rest of the line for more of
  // the name.
  if (has_an_unclosed_quote(line)) line = replace_all(line + " ", R"(\" )", R"(\\" )");
  int count = 0;
  wchar_t** parts = ::CommandLineToArgvW(wide(line).c_str(), &count);
  std::vector<std::string> words = transformed(std::span(parts, count), narrow);
  ::LocalFree(static_cast<void*>(parts));
  return words;
}

// A backslash is always part of a path. Users of cmd.exe quote with `"`. Users of PowerShell also
// quote with `'`, which counts only at the start of a word, as a folder's name may hold one.
Command parse_command(const std::string& text) {
  Command command;
  std::optional<std::string> word;
  char open_quote = 0;
  for (const char c : text + " ") {
    const bool is_quoted = open_quote != 0;
    if (is_quoted && c == open_quote) {
      open_quote = 0;
    } else if (!is_quoted && (c == '"' || (c == '\'' && !word))) {
      open_quote = c;
      word = word.value_or("");
    } else if (!is_quoted && is_one_of(c, "|&<>")) {
      throw BadInput("the command " + cited(text) + " needs a shell; write it as cmd /c \"...\"");
    } else if (is_quoted || !is_space(c)) {
      word = word.value_or("") + c;
    } else if (word) {
      command.words.push_back(expanded(*word));
      word.reset();
    }
  }
  if (open_quote != 0) throw BadInput("the command " + cited(text) + " has an unclosed quote");
  if (command.words.empty()) throw BadInput("the command is empty");
  return command;
}

}  // namespace tiltcheck::os
