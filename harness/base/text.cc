#include "harness/base/text.h"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <charconv>
#include <functional>
#include <vector>

#include "harness/base/error.h"

namespace tiltcheck {
namespace {

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) pieces.push_back(take_until(text, separator));
  return pieces;
}

std::size_t line_start(std::string_view text, std::size_t offset) {
  const std::size_t line_feed = text.substr(0, offset).rfind('\n');
  return line_feed == kNowhere ? 0 : line_feed + 1;
}

std::size_t line_end(std::string_view text, std::size_t offset) {
  return std::min(text.find_first_of("\r\n", offset), text.size());
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = to_lower(c);
  return result;
}

std::string uppercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = is_letter(c) ? static_cast<char>(to_lower(c) - 32) : c;
  return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  TILTCHECK_ASSERT(!from.empty());  // An empty text would be found at the same place for ever.
  std::string result;
  for (std::size_t at = text.find(from); at != kNowhere; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string indented(std::string_view text, std::string_view prefix) {
  std::string result;
  while (!text.empty()) result.append(prefix).append(take_until(text, '\n')).append("\n");
  return result;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return {};
  return value;
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates) {
  constexpr std::size_t kLongestWord = 40;  // Longer than any key, and it bounds the work.
  constexpr std::size_t kMostEdits = 4;     // Past this, the words have little in common.
  const std::string typed = lowercase(word.substr(0, kLongestWord));
  std::string_view best;
  // A longer word may have more slips: one, and another for every three letters.
  const std::size_t allowed_edits = std::min(1 + typed.size() / 3, kMostEdits);
  std::size_t to_beat = allowed_edits + 1;
  for (const std::string_view candidate : candidates) {
    const std::size_t distance = edit_distance(typed, candidate);
    if (distance >= to_beat) continue;
    to_beat = distance;
    best = candidate;
  }
  return best;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
  const std::string_view nearest = nearest_word(word, candidates);
  return nearest.empty() ? "" : fmt::format("; did you mean `{}`?", nearest);
}

std::string identifier(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (is_part_of_a_word(c) || is_digit(c)) {
      result += c;
    } else if (!result.ends_with('_')) {
      result += '_';
    }
  }
  return result;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

std::string alternatives(std::span<const std::string> parts) {
  TILTCHECK_ASSERT(parts.size() >= 2);
  return join(parts.first(parts.size() - 1), ", ") + " or " + parts.back();
}

std::string UniqueNames::claim(const std::string& name) {
  const auto [entry, is_new] = taken_.try_emplace(name, 1);
  if (is_new) return name;
  // Going on from the last number keeps many claims of one name from taking quadratic time.
  while (true) {
    std::string numbered = name + "_" + std::to_string(++entry->second);
    if (taken_.try_emplace(numbered, 1).second) return numbered;
  }
}

bool is_spelling_of(std::string_view typed, std::string_view key) {
  std::size_t at = 0;
  for (const char c : typed) {
    if (c == '_' || c == '-') continue;
    if (at < key.size() && key[at] == '_') ++at;
    if (at == key.size() || to_lower(c) != key[at]) return false;
    ++at;
  }
  return at == key.size() && is_letter(typed[0]);
}

std::optional<std::size_t> offset_of_part(std::string_view text, std::string_view part) {
  // Unlike `<=`, this may compare pointers into different strings.
  const std::less_equal<> not_after;
  if (!not_after(text.data(), part.data())) return {};
  if (!not_after(part.data(), text.data() + text.size())) return {};
  return part.data() - text.data();
}

}  // namespace tiltcheck
