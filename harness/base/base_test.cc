#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <tuple>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/input.h"
#include "harness/base/locator.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck::base_test {
namespace {

using testing::HasSubstr;

TEST(Input, SplitsAtEveryKindOfLineEnd) {
  Input input = Input::from_text("t", "a\r\nb\rc\n\nd");
  for (const std::string_view line : {"a\r\n", "b\r", "c\n", "\n", "d", ""}) {
    EXPECT_EQ(input.next_line(), line);
  }
  EXPECT_EQ(input.line_number(), 5);
}

// Gives its bytes in pieces of an odd size, which cut characters in two.
class OddChunks final : public ByteSource {
 public:
  explicit OddChunks(std::string bytes) : bytes_(std::move(bytes)) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = bytes_.copy(buffer.data(), 1001, given_);
    given_ += count;
    return count;
  }

 private:
  std::string bytes_;
  std::size_t given_ = 0;
};

TEST(Input, DecodesWhatWasEncodedAcrossChunks) {
  std::string text;
  for (int i = 0; i < 40000; ++i) text += "é向😀\r\n";
  for (const auto encoding : {Input::Encoding::kPlain, Input::Encoding::kUtf8WithBom,
                              Input::Encoding::kUtf16Little, Input::Encoding::kUtf16Big}) {
    Input input = Input::from_source("t", std::make_unique<OddChunks>(encoded(text, encoding)));
    EXPECT_TRUE(input.read_rest() == text);
    EXPECT_EQ(input.line_number(), 40000);
    EXPECT_EQ(input.encoding(), encoding);
  }
}

TEST(Utf8, RefusesOverlongFormsAndSurrogates) {
  EXPECT_EQ(find_invalid_utf8("aé😀"), kNowhere);
  for (const std::string_view bad : {"a\xC0\x80", "a\xED\xA0\x80", "a\xF4\x90\x80\x80", "a\xE5"}) {
    EXPECT_EQ(find_invalid_utf8(bad), 1U);
  }
}

TEST(Escape, TextCannotDriveATerminalASpreadsheetOrJavac) {
  EXPECT_EQ(printable("\x1b[2J\n\xC2\x9B\xFF向"), "\\x1b[2J\\n\\u009b\\xff向");
  EXPECT_EQ(csv_cell(" =1+1"), "' =1+1");
  EXPECT_EQ(csv_cell("a;=\"b\""), "\"a;=\"\"b\"\"\"");
  EXPECT_EQ(java_comment("\\u000a向"), "/u000a\\u5411");
}

TEST(Diagnostic, PutsTheCaretUnderWideCharacters) {
  EXPECT_EQ(to_string(diagnostic_at("f", "x\n向上 y\n", 9, "why")),
            "f:2:4: error: why\n向上 y\n     ^\n");
}

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

TEST(Diagnostic, LeavesOutWhatIsUnknown) {
  EXPECT_EQ(to_string({"f", {}, "why"}), "f: error: why\n");
  EXPECT_EQ(to_string({"f", {3}, "\x1b"}), "f:3: error: \\x1b\n");
  EXPECT_EQ(to_string(diagnostic_at("f", "a\tb\r\n", 99, "end")), "f:2:1: error: end\n");
  EXPECT_EQ(to_string(diagnostic_at("f", "a\tb\r\n", 2, "why")), "f:1:3: error: why\na b\n  ^\n");
}

TEST(Diagnostic, KeepsOnlyThePartOfALongLineThatItShows) {
  // The last is not UTF-8, and is shown in four columns.
  for (const auto& [filler, shown, width] :
       {std::tuple{"a", "a", 1}, {"é", "é", 1}, {"😀", "😀", 2}, {"\x80", "\\x80", 4}}) {
    const std::string side = repeated(filler, 5000);
    const std::string line = side + "!" + side;
    const Diagnostic found = diagnostic_at("f", "first\n" + line + "\nlast", 6 + side.size(), "x");
    EXPECT_LE(found.source_line.size(), 142 * kLongestUtf8Char);
    EXPECT_EQ(to_string(found), "f:2:5001: error: x\n..." + repeated(shown, 70) + "!" +
                                    repeated(shown, 70) + "...\n" +
                                    std::string(3 + 70 * width, ' ') + "^\n");
    EXPECT_EQ(kept_part_of_line(line, 5001), found.source_line);
  }
}

TEST(Diagnostic, HasItsCaretUnderTheRightCharacterInEveryColumn) {
  for (std::size_t at = 0; at < 300; ++at) {
    std::string line(300, '_');
    line[at] = '!';
    const std::string text = to_string(diagnostic_at("f", line, at, "why"));
    std::string_view rest = text;
    take_until(rest, '\n');
    const std::string_view shown = take_until(rest, '\n');
    ASSERT_EQ(shown.find('!'), rest.find('^')) << text;
    ASSERT_EQ(shown.starts_with("..."), at > 70) << text;
    ASSERT_EQ(shown.ends_with("..."), at + 71 < line.size()) << text;
  }
}

// Counting from the start for each question would read half a million megabytes here.
TEST(Locator, AnswersManyQuestionsInAnyOrder) {
  constexpr int kCharacters = 3'000'000;
  const std::string text = "\n" + repeated("向", kCharacters);
  Locator locator;
  for (int i = 0; i < kCharacters; i += 60) {
    for (const int index : {kCharacters - 1 - i, i}) {
      ASSERT_EQ(locator.position(text, 1 + 3 * index), (Position{2, index + 1}));
    }
  }
  EXPECT_EQ(locator.position(text, 2), (Position{2, 1})) << "a byte inside a character";
}

TEST(Locator, CountsEveryKindOfLineEndOnce) {
  EXPECT_EQ(Locator().position("a\rb\r\nc\nde", 8), (Position{4, 2}));
}

TEST(Input, RefusesWhatIsNotText) {
  const auto refusal = [](const std::string& bytes) {
    try {
      return "it read " + Input::from_text("t", bytes).read_rest().substr(0, 20);
    } catch (const BadFile& error) {
      return to_string(error.diagnostic());
    }
  };
  EXPECT_THAT(refusal({"a\nb\0", 4}),
              testing::StartsWith("t:2:2: error: this file has a NUL byte"));
  EXPECT_THAT(refusal("\xFF\xFEx"), HasSubstr("in the middle of a UTF-16 character"));
  EXPECT_THAT(refusal(std::string(Input::kMaxLineBytes + 1, 'x')), HasSubstr("16 MiB"));
}

TEST(Input, PeekingConsumesNothing) {
  Input input = Input::from_text("t", "a\nb\n");
  input.next_line();
  EXPECT_EQ(input.peek(), "b\n");
  EXPECT_EQ(input.next_line(), "b\n");
}

TEST(Assert, NamesTheConditionAndThePlace) {
  const std::string word = "long";
  EXPECT_THAT([&] { TILTCHECK_ASSERT(word.empty()); },
              testing::ThrowsMessage<std::logic_error>(testing::AnyOf(
                  HasSubstr("`word.empty()` does not hold at harness/base/base_test.cc:"),
                  // As a joined file has it.
                  HasSubstr("`word.empty()` does not hold at ./harness/base/base_test.cc:"))));
  EXPECT_THROW(asserted(std::optional<int>()), std::logic_error);
}

TEST(Escape, QuotesForEachLanguage) {
  EXPECT_EQ(double_quoted("a\"\\\n\x01\xFF向"), R"("a\"\\\n\u0001\ufffd向")");
  EXPECT_EQ(xml_escaped("<a & \"b\">\r\n\x01"), "&lt;a &amp; &quot;b&quot;&gt;&#10;\\x01");
  EXPECT_EQ(printable_lines("a\tb\r\n\r"), "a\tb\n\\x0d");
  EXPECT_EQ(cited(repeated("向", 21)), "`" + repeated("向", 20) + "...`");
  EXPECT_EQ(with_replacements("caf\xE9!"), "caf\uFFFD!");
  std::u16string units = to_utf16("é😀\xFF") + u'\xD83D';
  EXPECT_EQ(take_as_utf8(units), "é😀\uFFFD");
  EXPECT_EQ(units.size(), 1U);
}

TEST(Glob, MatchesAsAShellDoes) {
  struct Row {
    std::string_view pattern, matched, unmatched;
  };
  for (const Row& row : std::vector<Row>{
           {"", "", "a"},
           {"a*b**", "a/xbxb", "ax"},
           {"*ab", "aaab", "aba"},
           {"?", "向", "ab"},
           {"[a-c向]", "向", "d"},
           {"[!a-c]", "d", "b"},
           {"[^a]", "b", "a"},
           {"[]a-]", "]", "b"},
           {"[a-]", "-", "b"},
           {"[a", "[a", "a"},
           {"\\*", "*", "a"},
           {"[[:digit:]]", "7", "向"},
           {"[[:alpha:]][[:alnum:]]", "a1", "1a"},
           {"[[:lower:]][[:upper:]]", "aB", "ab"},
           {"[[:space:]][[:blank:]]", "\n\t", "\t\n"},
           {"[[:xdigit:]]", "F", "g"},
           {"[[:punct:]]", "!", "a"},
           {"[[:graph:]][[:print:]]", "a ", " a"},
           {"[[:cntrl:]]", "\x01", " "},
       }) {
    EXPECT_TRUE(matches_glob(row.pattern, row.matched)) << row.pattern;
    EXPECT_FALSE(matches_glob(row.pattern, row.unmatched)) << row.pattern;
  }
  // Trying every way to share the text among the stars would never end.
  EXPECT_FALSE(matches_glob(repeated("*a", 40) + "b", std::string(200, 'a')));
}

TEST(UniqueNames, NumbersRepeatsAndAvoidsNamesThatAreTaken) {
  UniqueNames names;
  std::vector<std::string> claimed;
  for (const char* name : {"a", "a_2", "a", "a_3", "a"}) claimed.push_back(names.claim(name));
  EXPECT_THAT(claimed, testing::ElementsAre("a", "a_2", "a_3", "a_3_2", "a_4"));
}

// Trying each number from 2 for every claim would take twenty billion look-ups.
TEST(UniqueNames, CopesWithManyClaimsOfOneName) {
  UniqueNames names;
  for (int i = 1; i < 200'000; ++i) names.claim("a");
  EXPECT_EQ(names.claim("a"), "a_200000");
}

TEST(Text, SmallHelpers) {
  EXPECT_EQ(trim(" \ta b\r\n"), "a b");
  EXPECT_EQ(line_start("ab\ncd", 4), 3U);
  EXPECT_EQ(line_end("ab\r\ncd", 1), 2U);
  EXPECT_EQ(lowercase("AÉz") + uppercase("aé_Z"), "aÉzAé_Z");
  EXPECT_EQ(replace_all("aaa", "a", "aa"), "aaaaaa");
  EXPECT_THROW(replace_all("a", "", "b"), std::logic_error);
  EXPECT_EQ(indented("a\nb", "> "), "> a\n> b\n");
  EXPECT_EQ(counted(1, "case") + ", " + counted(0, "move"), "1 case, 0 moves");
  EXPECT_EQ(identifier("two -- 向 tiles!"), "two_向_tiles_");
  EXPECT_EQ(join(std::vector<std::string>{"a", "", "b"}, ","), "a,,b");
}

TEST(Text, IsSplitWithNoPieceAfterALastSeparator) {
  EXPECT_EQ(split("a,,b,", ','), (std::vector<std::string_view>{"a", "", "b"}));
  EXPECT_TRUE(split("", ',').empty());
}

TEST(Text, IsNeverCutInsideACharacter) {
  EXPECT_EQ(first_chars("a向b", 1), "a");
  EXPECT_EQ(first_chars("a向b", 2), "a向");
  EXPECT_EQ(first_chars("a向b", 99), "a向b");
}

TEST(Lists, KeepTheirOrder) {
  std::vector<Position> places = {{1, 7}};
  add_all(places, {{2, 8}, {3, 8}});
  EXPECT_EQ(transformed(places, &Position::line), (std::vector{1, 2, 3}));
  EXPECT_EQ(find_in(places, 8, &Position::column), &places[1]);
  EXPECT_EQ(find_in(places, 9, &Position::column), nullptr);
}

TEST(Text, AnIntegerIsDigitsAndNothingElse) {
  EXPECT_EQ(parse_integer("-12"), -12);
  for (const char* text : {"", "+1", " 1", "1x", "9223372036854775808"}) {
    EXPECT_EQ(parse_integer(text), std::nullopt) << text;
  }
}

TEST(Text, SuggestsOnlyAWordThatIsNear) {
  constexpr std::array<std::string_view, 3> kWords = {"side", "score", "before"};
  EXPECT_EQ(suggestion("SDIE", kWords), "; did you mean `side`?");
  EXPECT_EQ(suggestion("scores", kWords), "; did you mean `score`?");
  EXPECT_EQ(suggestion("tilt", kWords), "");
}

}  // namespace
}  // namespace tiltcheck::base_test
