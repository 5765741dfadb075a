#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace tiltcheck {

// The words, numbers, literals and signs of Java source, as pieces of it. Comments are left out.
std::vector<std::string_view> java_tokens(std::string_view source);

// Java that has no meaning as a scenario.
class Untranslatable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class TokenCursor {
 public:
  explicit TokenCursor(std::span<const std::string_view> tokens) : tokens_(tokens) {}

  bool done() const { return tokens_.empty(); }
  // Empty past the end.
  std::string_view peek(std::size_t ahead = 0) const {
    return ahead < tokens_.size() ? tokens_[ahead] : std::string_view();
  }
  std::string_view take();
  // Takes the next token if it is `token`.
  bool accept(std::string_view token);
  // Throws Untranslatable if the next token is not `token`.
  void expect(std::string_view token);
  // Takes from the bracket just taken to its match, and returns what lies between. Throws
  // Untranslatable if there is no match.
  std::span<const std::string_view> take_group(std::string_view open, std::string_view close);

 private:
  std::span<const std::string_view> tokens_;
};

bool is_java_word(std::string_view token);

}  // namespace tiltcheck
