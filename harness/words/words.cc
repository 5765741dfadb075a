#include "harness/words/words.h"

#include <algorithm>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/streams.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck {

std::span<const EmbeddedFile> word_tables();

namespace {

using Table = std::map<std::string, std::string, std::less<>>;

// Scripts whose characters are wide put no spaces between them.
void append_words(std::string& text, std::string_view more) {
  const auto ends_widely = [](std::string_view part) {
    return !part.empty() && is_wide(last_char(part));
  };
  const auto starts_widely = [](std::string_view part) {
    return !part.empty() && is_wide(part.substr(0, first_char(part).size));
  };
  if (text.ends_with(' ') && starts_widely(more) &&
      ends_widely(std::string_view(text).substr(0, text.size() - 1)))
    text.pop_back();
  if (more.starts_with(' ') && starts_widely(more.substr(1)) && ends_widely(text))
    more.remove_prefix(1);
  text += more;
}

Table read_table(std::string_view text) {
  Table entries;
  std::string* sentence = nullptr;
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    if (trim(line).empty() || line.starts_with('#')) continue;
    if (line.starts_with(' ')) {
      TILTCHECK_ASSERT(sentence != nullptr);
      *sentence += ' ';
    } else {
      sentence = &entries[std::string(trim(take_until(line, '=')))];
    }
    append_words(*sentence, replace_all(trim(line), "\\n", "\n"));
  }
  return entries;
}

Table& table() {
  static Table in_use = read_table(word_tables().front().text);
  return in_use;
}

std::string code_of(const EmbeddedFile& file) {
  constexpr std::string_view kEntry = "\nlanguage.code = ";
  std::string_view rest = file.text.substr(file.text.find(kEntry) + kEntry.size());
  return std::string(trim(take_until(rest, '\n')));
}

// `gap` is NAME, or NAME?PATTERN:MATCHING:OTHER.
std::string filling_of(std::string_view gap, const Message& message) {
  const auto value = std::ranges::find(message.values, take_until(gap, '?'), &Message::Value::name);
  TILTCHECK_ASSERT(value != message.values.end());
  std::string text = value->nested.empty() ? value->text : say(value->nested[0]);
  if (gap.empty()) return text;
  const std::string_view pattern = take_until(gap, ':');
  const std::string_view matching = take_until(gap, ':');
  return std::string(matches_glob(pattern, text) ? matching : gap);
}

}  // namespace

std::vector<std::string> languages() { return transformed(word_tables(), code_of); }

bool use_language(std::string_view locale) {
  const std::string code = lowercase(locale.substr(0, locale.find_first_of("_-.@")));
  const auto file = std::ranges::find(word_tables(), code, code_of);
  if (file == word_tables().end()) return false;
  if (code != say("language.code")) table() = read_table(file->text);
  return true;
}

std::string say(const Message& message) {
  const auto sentence = table().find(message.key);
  TILTCHECK_ASSERT(sentence != table().end());
  std::string text;
  for (std::string_view rest = sentence->second; !rest.empty();) {
    append_words(text, take_until(rest, '{'));
    if (!rest.empty()) append_words(text, filling_of(take_until(rest, '}'), message));
  }
  return text;
}

std::string say(std::string key, std::vector<Message::Value> values) {
  return say(Message{std::move(key), std::move(values)});
}

std::string say_label(std::string key) {
  const std::string label = say(std::move(key));
  return is_wide(last_char(label)) ? label : label + " ";
}

Message for_the_course(Message message) {
  if (table().contains(message.key + ".course")) message.key += ".course";
  return message;
}

std::map<std::string, std::string> sentences_of_section(std::string_view section) {
  std::map<std::string, std::string> sentences;
  for (const auto& [key, sentence] : table()) {
    std::string_view rest = key;
    if (take_until(rest, '.') == section) sentences.emplace(rest, sentence);
  }
  return sentences;
}

std::vector<std::string> said(std::span<const Message> messages) {
  return transformed(messages, [](const Message& message) { return say(message); });
}

}  // namespace tiltcheck
