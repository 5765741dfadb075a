#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tiltcheck {

// The words, numbers, literals and signs of Java source, as pieces of it. Comments are left out.
std::vector<std::string_view> java_tokens(std::string_view source);

using JavaTokens = std::span<const std::string_view>;

// What follows the `(` or the `{` at that index, up to its match. If it has none, all the rest.
JavaTokens group_at(JavaTokens tokens, std::size_t at);

class TokenCursor {
 public:
  explicit TokenCursor(JavaTokens tokens) : tokens_(tokens) {}

  bool done() const { return tokens_.empty(); }
  // Empty past the end.
  std::string_view peek(std::size_t ahead = 0) const {
    return ahead < tokens_.size() ? tokens_[ahead] : std::string_view();
  }
  std::string_view take();
  // Takes the next token if it is `token`.
  bool accept(std::string_view token);
  // Throws BadInput if the next token is not `token`.
  void expect(std::string_view token);
  // Takes the bracket `open` and all up to its match, and returns what lies between. Throws
  // BadInput if either is missing.
  JavaTokens take_group(std::string_view open);

 private:
  JavaTokens tokens_;
};

bool is_java_word(std::string_view token);

// Text as a Java string literal, and back.

// In double quotes, and all ASCII, so that it compiles whatever encoding javac assumes.
std::string java_string(std::string_view text);

// The UTF-8 text of a literal in double quotes. Throws BadInput for any other token.
std::string text_of_java_string(std::string_view literal);

}  // namespace tiltcheck
