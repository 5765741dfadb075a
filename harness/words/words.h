// Puts messages into words. english.txt has every sentence that explains a result, and describes
// the form of a table.
#pragma once

#include <map>

#include "harness/base/message.h"

namespace tiltcheck {

// The sentence of the message's key, with its gaps filled. It is not yet safe for a terminal.
// Requires a key that the table has, and a value for each gap.
std::string say(const Message& message);
std::string say(std::string key, std::vector<Message::Value> values = {});

// The message in the terms of the course's handout, where the table has other words for those.
Message for_the_course(Message message);

// The sentences whose keys start with `section` and a dot, unfilled, by the rest of their keys.
std::map<std::string, std::string> sentences_of_section(std::string_view section);

// Each of the messages, in words.
std::vector<std::string> said(std::span<const Message> messages);

}  // namespace tiltcheck
