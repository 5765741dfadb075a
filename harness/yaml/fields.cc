#include "harness/yaml/fields.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/yaml/unseen_blanks.h"

namespace tiltcheck {
namespace {

using yaml::Node;
using yaml::Problem;
using Kind = Node::Kind;

// Words that people reach for, and the keys that they mean.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kSynonyms = {{
    {"board", "before"},
    {"start", "before"},
    {"expected", "after"},
    {"result", "after"},
    {"direction", "side"},
    {"move", "side"},
    {"tilt", "side"},
    {"moves", "steps"},
    {"title", "name"},
    {"over", "game_over"},
    {"column", "col"},
}};

std::string hint_for(std::string_view typed, std::span<const std::string_view> known) {
  if (yaml::contains_odd_space(typed)) {
    return fmt::format("; it holds {}, where YAML needs a plain one", yaml::kOddSpaceNames);
  }
  if (typed.starts_with("--")) return "; a line between two cases is exactly `---`";
  if (contains(typed, ":")) return "; a space is needed after the `:`";
  for (const auto& [word, key] : kSynonyms) {
    if (is_spelling_of(typed, word) && std::ranges::count(known, key) > 0) {
      return fmt::format("; did you mean `{}`?", key);
    }
  }
  const std::string nearest = suggestion(typed, known);
  return nearest.empty() ? fmt::format("; the keys here are {}, and your own that start with `x-`",
                                       fmt::join(known, ", "))
                         : nearest;
}

}  // namespace

Fields::Fields(const Node& map, std::span<const std::string_view> known_keys)
    : known_keys_(known_keys) {
  fields_.reserve(map.value().children.size() / 2);
  add(map.value(), false);
}

const Field* Fields::find(std::string_view name) const {
  return find_in(fields_, name, &Field::name);
}

std::string_view Fields::canonical(const Node& key) const {
  const std::string& typed = key.value().text;
  if (typed.empty()) throw Problem(key, "a key is missing here; write `key: value`");
  for (const std::string_view name : known_keys_) {
    if (is_spelling_of(typed, name)) return name;
  }
  throw Problem(key, "unknown key " + cited(typed) + hint_for(typed, known_keys_));
}

void Fields::add(const Node& map, bool merged) {
  const std::size_t first_own = fields_.size();
  const Node* to_merge = nullptr;
  for (std::size_t i = 0; i + 1 < map.children.size(); i += 2) {
    const Node& key = map.children[i];
    const std::string& typed = key.value().text;
    if (typed == "<<" && to_merge != nullptr) {
      throw Problem(key, "`<<` is given twice; write `<<: [*a, *b]`");
    }
    if (typed == "<<") to_merge = &map.children[i + 1];
    if (typed == "<<" || typed.starts_with("x-") || typed.starts_with("X-")) continue;

    const std::string_view name = canonical(key);
    const Field* earlier = find(name);
    if (earlier == nullptr) {
      fields_.push_back({name, &key, &map.children[i + 1], merged});
    } else if (earlier >= fields_.data() + first_own) {
      // A key from an earlier map is simply overridden; only one map's own keys can clash.
      const bool starts_case = name == "before" || name == "name";
      throw Problem(
          key, fmt::format("`{}` is given twice, first on line {}{}", name, earlier->key->mark.line,
                           starts_case ? "; a `---` may be missing between two cases" : ""));
    }
  }
  if (to_merge != nullptr) merge(*to_merge);
}

void Fields::merge(const Node& maps) {
  if (maps.is(Kind::kMap)) {
    add(maps.value(), true);
  } else if (maps.is(Kind::kList)) {
    for (const Node& map : maps.value().children) merge(map);
  } else {
    throw Problem(maps, "`<<` takes a map to copy keys from, as in `<<: *base`");
  }
}

}  // namespace tiltcheck
