#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "harness/yaml/node.h"

namespace tiltcheck {

struct Field {
  std::string_view name;  // The canonical spelling.
  const yaml::Node* key;
  const yaml::Node* value;
  bool merged;  // Came through `<<`.
};

// The entries of a map by their canonical keys, with `<<` merged in and `x-` keys left out.
class Fields {
 public:
  // Throws yaml::Problem for a key that is unknown or given twice. `map` must outlive this.
  Fields(const yaml::Node& map, std::span<const std::string_view> known_keys);

  const Field* find(std::string_view name) const;
  auto begin() const { return fields_.begin(); }
  auto end() const { return fields_.end(); }

 private:
  void add(const yaml::Node& map, bool merged);
  void merge(const yaml::Node& maps);
  std::string_view canonical(const yaml::Node& key) const;

  std::span<const std::string_view> known_keys_;
  std::vector<Field> fields_;
};

}  // namespace tiltcheck
