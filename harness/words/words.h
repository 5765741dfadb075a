// Puts messages into words. Each language is one table. english.txt describes the form of a table.
#pragma once

#include <map>

#include "harness/base/message.h"

namespace tiltcheck {

// The codes of the languages, as "en".
std::vector<std::string> languages();
// From now on, everything is said in the language of that code or locale, such as "zh_CN.UTF-8".
// False if there is no table for it. Requires that no other thread is running.
bool use_language(std::string_view locale);

// The sentence of the message's key, with its gaps filled. It is not yet safe for a terminal.
// Requires a key that the table has, and a value for each gap.
std::string say(const Message& message);
std::string say(std::string key, std::vector<Message::Value> values = {});

// A label such as "note:", with the space that is to follow it in this language.
std::string say_label(std::string key);

// The message in the terms of the course's handout, where the table has other words for those.
Message for_the_course(Message message);

// The sentences whose keys start with `section` and a dot, unfilled, by the rest of their keys.
std::map<std::string, std::string> sentences_of_section(std::string_view section);

// Each of the messages, in words.
std::vector<std::string> said(std::span<const Message> messages);

}  // namespace tiltcheck
