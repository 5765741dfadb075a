#include "harness/java/loop_counting.h"

#include <fmt/format.h>

#include <map>
#include <vector>

#include "harness/base/text.h"
#include "harness/formats/junit/java_text.h"

namespace tiltcheck {
namespace {

// As in Turns.java. Any further loop is left to the time-out.
constexpr int kMostLoops = 4096;

// This goes before a statement, so it need not be known where that ends. The `throw` is never
// reached. It keeps what javac knows of the statement, such as that `while (true)` does not end.
std::string call_before_a_statement(std::string_view method, int loop) {
  return fmt::format(" if(tiltcheck.Turns.{}({}))throw null;else ", method, loop);
}

// The index of the first label of the statement at `start`, or else `start`. A `continue` with a
// label needs that label to stay right before its loop.
std::size_t before_its_labels(JavaTokens tokens, std::size_t start) {
  while (start >= 3 && tokens[start - 1] == ":" && is_java_word(tokens[start - 2]) &&
         tokens[start - 2] != "default" && contains(";{}):", tokens[start - 3]))
    start -= 2;
  return start;
}

// For each `(`, the index of the token after its `)`.
std::map<std::size_t, std::size_t> ends_of_brackets(JavaTokens tokens) {
  std::map<std::size_t, std::size_t> ends;
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (tokens[i] == "(") open.push_back(i);
    if (tokens[i] != ")" || open.empty()) continue;
    ends[open.back()] = i + 1;
    open.pop_back();
  }
  return ends;
}

}  // namespace

std::string with_counted_loops(std::string_view source, int& loops) {
  const std::vector<std::string_view> tokens = java_tokens(source);
  const std::map<std::size_t, std::size_t> ends = ends_of_brackets(tokens);
  std::map<std::size_t, std::string> insertions;  // By offset.
  const auto start_of = [&](std::size_t token) -> std::size_t {
    return tokens[token].data() - source.data();
  };
  int depth = 0;
  std::vector<int> open_dos;  // The depth of each `do` whose `while` is still to come.
  for (std::size_t i = 0; i + 1 < tokens.size() && loops < kMostLoops; ++i) {
    if (tokens[i] == "{") ++depth;
    if (tokens[i] == "}") --depth;
    const bool has_a_header = (tokens[i] == "for" || tokens[i] == "while") && ends.contains(i + 1);
    if (!has_a_header && tokens[i] != "do") continue;
    const std::size_t body = has_a_header ? ends.at(i + 1) : i + 1;
    if (tokens[i] == "while" && tokens[body] == ";" && !open_dos.empty() &&
        open_dos.back() == depth) {
      open_dos.pop_back();
      continue;
    }
    if (!has_a_header) open_dos.push_back(depth);
    insertions[start_of(before_its_labels(tokens, i))] += call_before_a_statement("begin", loops);
    // On the header's line, as that is the line that a stack trace is to name.
    insertions[start_of(body - 1) + tokens[body - 1].size()] +=
        call_before_a_statement("turn", loops);
    ++loops;
  }
  std::string counted;
  std::size_t copied = 0;
  for (const auto& [offset, text] : insertions) {
    counted.append(source.substr(copied, offset - copied)).append(text);
    copied = offset;
  }
  return counted.append(source.substr(copied));
}

}  // namespace tiltcheck
