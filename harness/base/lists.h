#pragma once

#include <functional>
#include <iterator>
#include <type_traits>
#include <vector>

namespace tiltcheck {

// What the ranges of C++20 lack. A `change` or a `key` is a function, or a pointer to a member.

// What `change` makes of each item, in order.
template <typename Items, typename Change>
auto transformed(const Items& items, const Change& change) {
  std::vector<std::decay_t<decltype(std::invoke(change, *std::begin(items)))>> results;
  results.reserve(std::size(items));
  for (const auto& item : items) results.push_back(std::invoke(change, item));
  return results;
}

// The first item whose `key` is `wanted`, or null.
template <typename Items, typename Wanted, typename Key>
auto find_in(const Items& items, const Wanted& wanted, const Key& key)
    -> decltype(&*std::begin(items)) {
  for (const auto& item : items) {
    if (std::invoke(key, item) == wanted) return &item;
  }
  return nullptr;
}

template <typename Item>
void add_all(std::vector<Item>& items, std::vector<Item> more) {
  items.insert(items.end(), std::make_move_iterator(more.begin()),
               std::make_move_iterator(more.end()));
}

}  // namespace tiltcheck
