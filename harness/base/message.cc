#include "harness/base/message.h"

#include <algorithm>
#include <utility>

#include "harness/base/error.h"

namespace tiltcheck {

Message::Value::Value(std::string_view gap, std::string_view filling) : name(gap), text(filling) {}

Message::Value::Value(std::string_view gap, Message filling) : name(gap) {
  nested.push_back(std::move(filling));
}

bool Message::Value::operator==(const Value& other) const = default;

bool Message::operator==(const Message& other) const = default;

Message verbatim(std::string_view text) { return {"list.verbatim", {{"text", text}}}; }

Message listed(std::span<const Message> items, const char* last_joint, const char* joint) {
  TILTCHECK_ASSERT(!items.empty());
  if (items.size() == 1) return items[0];
  return {items.size() == 2 ? last_joint : joint,
          {{"first", items[0]}, {"rest", listed(items.subspan(1), last_joint, joint)}}};
}

void add_once(std::vector<Message>& messages, Message message) {
  if (std::ranges::count(messages, message) == 0) messages.push_back(std::move(message));
}

}  // namespace tiltcheck
