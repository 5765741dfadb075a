#include "harness/words/words.h"

#include <algorithm>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/streams.h"
#include "harness/base/text.h"

namespace tiltcheck {

std::span<const EmbeddedFile> word_tables();

namespace {

using Table = std::map<std::string, std::string, std::less<>>;

Table read_table(std::string_view text) {
  Table table;
  std::string* sentence = nullptr;
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    if (trim(line).empty() || line.starts_with('#')) continue;
    if (line.starts_with(' ')) {
      TILTCHECK_ASSERT(sentence != nullptr);
      *sentence += ' ';
    } else {
      sentence = &table[std::string(trim(take_until(line, '=')))];
    }
    *sentence += replace_all(trim(line), "\\n", "\n");
  }
  return table;
}

const Table& english() {
  static const Table table = read_table(word_tables().front().text);
  return table;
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

std::string say(const Message& message) {
  const auto sentence = english().find(message.key);
  TILTCHECK_ASSERT(sentence != english().end());
  std::string text;
  for (std::string_view rest = sentence->second; !rest.empty();) {
    text += take_until(rest, '{');
    if (!rest.empty()) text += filling_of(take_until(rest, '}'), message);
  }
  return text;
}

std::string say(std::string key, std::vector<Message::Value> values) {
  return say(Message{std::move(key), std::move(values)});
}

Message for_the_course(Message message) {
  if (english().contains(message.key + ".course")) message.key += ".course";
  return message;
}

std::map<std::string, std::string> sentences_of_section(std::string_view section) {
  std::map<std::string, std::string> sentences;
  for (const auto& [key, sentence] : english()) {
    std::string_view rest = key;
    if (take_until(rest, '.') == section) sentences.emplace(rest, sentence);
  }
  return sentences;
}

std::vector<std::string> said(std::span<const Message> messages) {
  std::vector<std::string> texts(messages.size());
  std::ranges::transform(messages, texts.begin(),
                         [](const Message& message) { return say(message); });
  return texts;
}

}  // namespace tiltcheck
