#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <map>

#include "harness/base/escape.h"
#include "harness/base/input.h"
#include "harness/base/text.h"
#include "harness/course/edition.h"
#include "harness/formats/junit/junit_calls.h"
#include "harness/formats/junit/junit_edition.h"

namespace tiltcheck {
namespace {

constexpr std::array<std::string_view, 10> kControlWords = {
    "if", "for", "while", "do", "switch", "try", "return", "throw", "assert", "else"};

// With this loop, a test that stands alone copies its Model's tiles into `rows`. Every export of
// the first release has it too.
constexpr std::string_view kCopyingLoop = R"java(
    for (int row = 0; row < rows.length; row++) {
        for (int col = 0; col < rows.length; col++) {
            Tile tile = model.tile(col, rows.length - 1 - row);
            rows[row][col] = tile == null ? 0 : tile.value();
        }
    })java";

bool starts_a_package_name(std::string_view word) {
  const auto has_such_a_package = [&](const Edition& edition) {
    return word == edition.model_package || word == edition.tile_package ||
           word == test_package_of(edition);
  };
  return word == "java" || word == "org" || word == "com" ||
         std::ranges::any_of(all_editions(), has_such_a_package);
}

// The rest of the tokens, with `org.junit.Assert` as `Assert` and so on.
std::vector<std::string_view> without_packages(TokenCursor& tokens) {
  std::vector<std::string_view> kept;
  bool is_in_a_package_name = false;
  while (!tokens.done()) {
    const std::string_view token = tokens.take();
    const bool is_in_lower_case = to_lower(token[0]) == token[0];
    is_in_a_package_name = tokens.peek() == "." &&
                           (is_in_a_package_name ? is_in_lower_case : starts_a_package_name(token));
    if (is_in_a_package_name) {
      tokens.take();
    } else {
      kept.push_back(token);
    }
  }
  return kept;
}

bool is_text(const JavaValue& value) {
  return std::holds_alternative<JavaText>(value) || std::holds_alternative<Snapshot>(value);
}

std::int64_t parse_int_literal(std::string_view token) {
  const std::optional<std::int64_t> value = parse_integer(replace_all(token, "_", ""));
  // With a leading 0 it is octal, which no one means. Up to 7, that makes no difference.
  if (!value || *value > std::numeric_limits<int>::max() || (token[0] == '0' && *value > 7)) {
    throw BadInput("it uses the number " + cited(token));
  }
  return *value;
}

JavaValue combine(const JavaValue& left, char sign, const JavaValue& right) {
  if (sign == '+' && (is_text(left) || is_text(right))) return JavaText();
  const auto* a = std::get_if<std::int64_t>(&left);
  const auto* b = std::get_if<std::int64_t>(&right);
  if (a == nullptr || b == nullptr) throw BadInput("it computes with a value that is not known");
  std::int64_t result = *a * *b;
  if (sign != '*') result = sign == '+' ? *a + *b : *a - *b;
  if (std::abs(result) > std::numeric_limits<int>::max()) {
    throw BadInput("a number overflows an int");
  }
  return result;
}

class Interpreter {
 public:
  explicit Interpreter(TokenCursor tokens) : tokens_(tokens) {}

  std::vector<Scenario> run() {
    if (tokens_.peek() == "for" && tokens_.peek(2) == kCheckedGame) {
      loop_over_orientations();
    } else {
      statements();
    }
    return games_.finish();
  }

 private:
  void statements() {
    while (!tokens_.done()) {
      if (tokens_.accept(";") || accept_copying_loop()) continue;
      statement();
      tokens_.expect(";");
    }
  }

  // `for (CheckedGame game : everyOrientation(ROWS)) {...}`, which must be the whole test.
  void loop_over_orientations() {
    tokens_.expect("for");
    tokens_.expect("(");
    tokens_.expect(kCheckedGame);
    const std::string_view name = tokens_.take();
    tokens_.expect(":");
    tokens_.expect(kEveryOrientation);
    const GameObject game = start_checked_game(games_, arguments());
    games_.scenario(game.game).all_orientations = true;
    variables_[name] = game;
    tokens_.expect(")");
    const TokenCursor body(tokens_.take_group("{"));
    if (!tokens_.done()) throw BadInput("it goes on after its loop");
    tokens_ = body;
    statements();
  }

  bool accept_copying_loop() {
    static const std::vector<std::string_view> loop = java_tokens(kCopyingLoop);
    TokenCursor after = tokens_;
    for (const std::string_view token : loop) {
      if (!after.accept(token)) return false;
    }
    tokens_ = after;
    const std::size_t game = value_as<GameObject>(variables_["model"], "`model`").game;
    variables_["rows"] = games_.snapshot({game, GameObject::Type::kArray});
    return true;
  }

  void skip_array_brackets() {
    while (tokens_.peek() == "[" && tokens_.peek(1) == "]") {
      tokens_.take();
      tokens_.take();
    }
  }

  void statement() {
    if (std::ranges::count(kControlWords, tokens_.peek()) > 0) {
      throw BadInput("it uses " + cited(tokens_.peek()));
    }
    tokens_.accept("final");
    const std::string_view second = tokens_.peek(1);
    if (is_java_word(tokens_.peek()) && tokens_.peek() != "new" &&
        (is_java_word(second) || (second == "[" && tokens_.peek(2) == "]"))) {
      declaration();
    } else if (second == "=" || second == "+=" || second == "-=") {
      const std::string_view name = tokens_.take();
      tokens_.take();
      const JavaValue value = sum();
      variables_[name] = second == "=" ? value : combine(variables_[name], second[0], value);
    } else {
      sum();
    }
  }

  void declaration() {
    tokens_.take();
    skip_array_brackets();
    do {
      const std::string_view name = tokens_.take();
      // A local `model` hides the field of that name from the test, but not from the course's
      // helpers, such as `checkModel`. They must not be given the local one.
      if (name == "model") local_model_ = true;
      skip_array_brackets();
      const JavaValue value = tokens_.accept("=") ? sum() : JavaValue();
      variables_[name] = value;
    } while (tokens_.accept(","));
  }

  JavaValue sum() {
    if (++depth_ > kMaxNesting) throw BadInput("it is " + std::string(kNestedTooDeeply));
    JavaValue value = product();
    while (tokens_.peek() == "+" || tokens_.peek() == "-") {
      const char sign = tokens_.take()[0];
      value = combine(value, sign, product());
    }
    --depth_;
    return value;
  }

  JavaValue product() {
    JavaValue value = with_calls(primary());
    while (tokens_.accept("*")) value = combine(value, '*', with_calls(primary()));
    return value;
  }

  JavaValue with_calls(JavaValue value) {
    while (tokens_.accept(".")) {
      const std::string_view name = tokens_.take();
      value = calls_.call_method(value, name, arguments());
    }
    return value;
  }

  std::vector<JavaValue> arguments() {
    std::vector<JavaValue> values;
    tokens_.expect("(");
    while (!tokens_.accept(")")) {
      if (!values.empty()) tokens_.expect(",");
      values.push_back(sum());
    }
    return values;
  }

  JavaValue primary() {
    if (tokens_.peek() == "{") return array();
    const std::string_view token = tokens_.take();
    if (token.starts_with('"') || token.starts_with('\'')) return JavaText{token};
    if (token == "true" || token == "false") return token == "true";
    if (!token.empty() && is_digit(token[0])) return parse_int_literal(token);
    if (token == "(") {
      JavaValue value = sum();
      tokens_.expect(")");
      return value;
    }
    if (token == "new") {
      const std::string_view type = tokens_.take();
      skip_array_brackets();
      return type == "int" ? array() : calls_.construct(type, arguments());
    }
    if (!is_java_word(token)) throw BadInput("it uses " + cited(token));
    const auto variable = variables_.find(token);
    return variable != variables_.end() && tokens_.peek() != "(" ? variable->second : named(token);
  }

  // A side, or a call to a static method.
  JavaValue named(std::string_view first) {
    std::string name(first);
    while (tokens_.accept(".")) name.append(".").append(tokens_.take());
    if (tokens_.peek() == "(") {
      JavaValue hidden_field;
      const std::vector<JavaValue> values = arguments();
      return calls_.call(name, values, local_model_ ? hidden_field : variables_["model"]);
    }
    for (const Side side : kSides) {
      if (name == constant_of(side) || name == "Side." + constant_of(side)) {
        return side;
      }
    }
    throw BadInput("it uses " + cited(name) + ", which it does not set");
  }

  GameObject array() {
    Rows rows;
    tokens_.expect("{");
    while (!tokens_.accept("}")) {
      tokens_.expect("{");
      rows.emplace_back();
      while (!tokens_.accept("}")) {
        // Multiplying by 1 refuses whatever is not a known number.
        rows.back().push_back(std::get<std::int64_t>(combine(sum(), '*', std::int64_t{1})));
        if (tokens_.peek() != "}") tokens_.expect(",");
      }
      tokens_.accept(",");
    }
    return games_.add({GameObject::Type::kArray, {board_of_rows(rows)}});
  }

  TokenCursor tokens_;
  JunitGames games_;
  JunitCalls calls_{games_};
  std::map<std::string_view, JavaValue> variables_;
  bool local_model_ = false;
  int depth_ = 0;
};

}  // namespace

std::vector<Scenario> translate_method(TokenCursor& body) {
  const std::vector<std::string_view> tokens = without_packages(body);
  return Interpreter(TokenCursor(tokens)).run();
}

}  // namespace tiltcheck
