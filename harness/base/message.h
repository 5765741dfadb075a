// Something to tell the user, before it is put into words. harness/words has the sentences.
#pragma once

#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tiltcheck {

struct Message {
  // What fills one of a sentence's gaps: a text, a number, true or false, or another message.
  struct Value {
    Value(std::string_view gap, std::string_view filling);
    Value(std::string_view gap, Message filling);
    template <std::integral Number>
    Value(std::string_view gap, Number filling) : Value(gap, std::to_string(filling)) {}
    template <std::same_as<bool> Truth>
      requires std::integral<Truth>
    Value(std::string_view gap, Truth filling) : Value(gap, filling ? "true" : "false") {}
    bool operator==(const Value& other) const;

    std::string_view name;  // Always a literal.
    std::string text;
    std::vector<Message> nested;  // One message, if that is the filling.
  };

  std::string key;  // Empty for no message at all.
  std::vector<Value> values;

  bool operator==(const Message& other) const;
};

// Text that is not ours to word, such as what a program said.
Message verbatim(std::string_view text);

// The items as one message. `last_joint` is the key that joins the last two, and `joint` is the one
// that joins the others. Requires at least one item.
Message listed(std::span<const Message> items, const char* last_joint = "list.comma",
               const char* joint = "list.comma");

// Adds `message`, unless `messages` has it already.
void add_once(std::vector<Message>& messages, Message message);

}  // namespace tiltcheck
