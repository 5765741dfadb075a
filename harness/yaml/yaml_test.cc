#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/formats/read.h"
#include "harness/yaml/depth_gauge.h"
#include "harness/yaml/parse.h"
#include "harness/yaml/source.h"

namespace tiltcheck::yaml::yaml_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

std::string shown(const Node& node) {
  std::vector<std::string> children;
  children.reserve(node.children.size());
  for (const Node& child : node.children) children.push_back(shown(child));
  switch (node.kind) {
    case Node::Kind::kNull:
      return "~";
    case Node::Kind::kScalar:
      return node.text;
    case Node::Kind::kList:
      return "[" + join(children, " ") + "]";
    case Node::Kind::kMap:
      return "{" + join(children, " ") + "}";
    case Node::Kind::kAnchor:
      return "&" + shown(node.value());
    case Node::Kind::kAlias:
      return "*" + shown(node.value());
  }
  TILTCHECK_UNREACHABLE();
}

// All that parsing a file gives.
struct Parsed final : Visitor {
  explicit Parsed(std::string_view text, bool take = false) : takes_items(take) {
    Input input = Input::from_text("t", text);
    try {
      for_each_document(input, [&](Document& document) {
        try {
          parse(document, *this);
        } catch (const Problem& problem) {
          error = document.diagnostic("t", problem);
        }
        return !error;
      });
    } catch (const BadFile& bad) {
      error = bad.diagnostic();
    }
    lines_read = input.line_number();
  }

  bool take_item(std::span<const Node> path, const Node& item) override {
    if (takes_items) items.push_back(std::to_string(path.size()) + ":" + shown(item));
    return takes_items;
  }
  void take_root(Node root) override { roots.push_back(std::move(root)); }

  // "LINE:COL MESSAGE", or else the roots.
  std::string outcome() const {
    if (error) return place("", error->position).substr(1) + " " + error->message;
    std::vector<std::string> texts;
    texts.reserve(roots.size());
    for (const Node& root : roots) texts.push_back(shown(root));
    return join(texts, " | ");
  }

  bool takes_items;
  std::vector<Node> roots;
  std::vector<std::string> items;
  std::optional<Diagnostic> error;
  int lines_read = 0;
};

using Table = std::vector<std::pair<std::string, std::string>>;

TEST(Parse, BuildsEveryKindOfNode) {
  for (const auto& [text, tree] : Table{
           {"a: 1\nb:\n- x\n- [y, ~]\n", "{a 1 b [x [y ~]]}"},
           {"a: &n [1]\nb: *n\n", "{a &[1] b *[1]}"},
           {"--- # JSON\n{\"a\": [1, {}]}", "{a [1 {}]}"},
           {"a\n---\nb\n...\n# c\nd\n", "a | b | d"},
           {"a: 1\r\n\xEF\xBB\xBF"
            "b: 2\rc: 3",
            "{a 1 b 2 c 3}"},
           {"- k: 'x\n   y'\n- \"p\n  q\"\n", "[{k x y} p q]"},
           {R"(["\ud83d\ude00", "\\ud83d", "\u00e9"])", "[😀 \\ud83d é]"},
       }) {
    EXPECT_EQ(Parsed(text).outcome(), tree) << text;
  }
}

TEST(Parse, JoinsASurrogatePairWhereverThePiecesOfTheFeedEnd) {
  for (int padding = 2020; padding < 2050; ++padding) {
    const std::string start(padding, 'a');
    ASSERT_EQ(Parsed("[\"" + start + R"(\ud83d\ude00"])").outcome(), "[" + start + "😀]");
  }
}

TEST(Parse, OffersItemsUnlessAnAliasMayNeedThem) {
  const Parsed parsed("a: [1, 2]\nb: &kept [3]\n", /*take=*/true);
  EXPECT_THAT(parsed.items, ElementsAre("2:1", "2:2"));
  EXPECT_EQ(parsed.outcome(), "{a [] b &[3]}");
}

TEST(Parse, AFoldedScalarHasATwinWithItsLineEnds) {
  for (const std::string text : {"k: 2 0\n  0 2", "k: '2 0\n  0 2'", "k: >-\n  2 0\n  0 2"}) {
    const Node scalar = Parsed(text).roots.at(0).children.at(1);
    EXPECT_EQ(scalar.text, "2 0 0 2");
    ASSERT_NE(scalar.other, nullptr) << text;
    EXPECT_EQ(scalar.other->text, "2 0\n0 2");
  }
}

TEST(Parse, NamesTheCauseOfAnErrorAtThePlaceToFix) {
  for (const auto& [text, start] : Table{
           {"a: [1, 2 # ]\nb: 3\n", "1:4 this bracket `[` is never closed"},
           {"a: {b: [1}\n", "1:8 this bracket `[` is never closed"},
           {"a: [1]]\n", "1:7 this `]` closes no bracket"},
           {"a: 'x\nb: 2\n", "1:4 this quote is not closed"},
           {"a: 'x\nb: y'\n", "1:4 this quote is not closed"},
           {"a: 1\n\tb: 2\n", "2:1 this line is indented with a tab"},
           {"a: 1\n```\n", "2:1 this line is a Markdown fence"},
           {"a: 1\nb：2\nc: 3\n", "2:2 a key needs a plain `:`"},
           {"a:1\nb: 2\n", "1:2 a space is needed"},
           {"[1],\n", "1:4 this is a stray comma"},
           {"a: *nowhere\n", "1:4 this alias or anchor is not usable"},
           {"a: &a [*a]\n", "1:8 this alias is inside the value that it names"},
           {"a: b: c\n", "1:5 unexpected `:`"},
           {"a: ['x' 'y']\n", "1:9 a comma or a closing bracket is missing"},
           {"{a: 1}\nb: 2\n", "2:1 `b: 2` is not allowed here"},
           {"a: 1\n---\nb: é\xFF\n", "3:5 the file is not UTF-8"},
           {"a: \x01\n", "1:4 YAML cannot hold this control character"},
           {"a: 1\n% note\n", "2:1 a line cannot start with `%`"},
       }) {
    EXPECT_THAT(Parsed(text).outcome(), testing::StartsWith(start)) << text;
  }
  EXPECT_THAT(Parsed(R"(a: "C:\qux")").outcome(), HasSubstr("a backslash in double quotes"));
  EXPECT_THAT(Parsed("{a: 1}\n{a: 2}\n").outcome(), HasSubstr("a `---` or a `- ` may be missing"));
}

TEST(Parse, PassesOverBlanksThatAnAuthorCannotSee) {
  for (const std::string text :
       {"a: 1\u00A0\nb: 2", "a: 1 \u3000\u00A0\r\nb: 2\u00A0", "a: 1\n\t\nb: 2\n\t",
        "\t\na: 1\n \t \r\nb: 2", "a:\u00A0\n  1\n\u00A0\u00A0\nb: 2"}) {
    EXPECT_EQ(Parsed(text).outcome(), "{a 1 b 2}") << text;
  }
  EXPECT_EQ(Parsed("a\n---\u00A0\nb").outcome(), "a | b");
}

TEST(Parse, KeepsTheOddBlanksThatMeanSomething) {
  for (const auto& [text, tree] : Table{
           {"a: |\n  2\u00A0\n  \t\n  4\nb: 1\u00A0\n", "{a 2\u00A0\n\t\n4\n b 1}"},
           {"a: x\u00A0y\n", "{a x\u00A0y}"},
           {"a: see below:\u00A0\n", "{a see below:\u00A0}"},
       }) {
    EXPECT_EQ(Parsed(text).outcome(), tree) << text;
  }
}

TEST(Parse, TakesAFullWidthCommaAfterABracketAsSyntaxButLeavesItInText) {
  for (const auto& [text, tree] : Table{
           {"a: [[2，2]，[0，4] ， [8]]", "{a [[2，2] [0，4] [8]]}"},
           {"[{a: 1}，\n {a: 2}]", "[{a 1} {a 2}]"},
           {"a: x[0]，y\nb: '[1]，'\nc: |\n  {}，z\n", "{a x[0]，y b [1]， c {}，z\n}"},
       }) {
    EXPECT_EQ(Parsed(text).outcome(), tree) << text;
  }
}

TEST(Parse, ReadsAFullWidthCommaWhereverThePiecesOfTheFeedEnd) {
  for (int padding = 2020; padding < 2050; ++padding) {
    const std::string start(padding, 'a');
    ASSERT_EQ(Parsed("[[" + start + "]，[b]]").outcome(), "[[" + start + "] [b]]");
  }
}

TEST(Parse, AScalarThatAProgramWrappedHasNoTwin) {
  const auto has_twin = [](std::size_t padding, const std::string& rest) {
    const Parsed parsed("[{a: " + std::string(padding, 'x') + ", b: " + rest + "}]");
    EXPECT_FALSE(parsed.error) << parsed.outcome();
    return parsed.roots.at(0).children.at(0).children.at(3).other != nullptr;
  };
  EXPECT_FALSE(has_twin(70, "2\n      2"));
  EXPECT_FALSE(has_twin(70, "'2\n      2'"));
  EXPECT_TRUE(has_twin(10, "2\n      2")) << "the line is too short to have been wrapped";
  EXPECT_TRUE(has_twin(70, "2 2\n      0 0")) << "a program would have wrapped it sooner";
  EXPECT_TRUE(has_twin(70, "2\n" + std::string(80, ' ') + "2")) << "the rows are lined up";
}

TEST(Parse, BlamesTheLineThatYamlTookForTextAndNotTheNextKey) {
  for (const auto& [text, start] : Table{
           {"My cases\na: 1\n", "1:1 this line has no `key: value`"},
           {"# c\nMy cases\nweek 2\n\n# c\na: 1\n", "2:1 this line has no `key: value`"},
           {"a: [1]\nnext one\nb: 2\n", "2:1 this line has no `key: value`"},
           {"a: [1]\n----\nb: 2\n", "2:1 a line between two cases is exactly `---`"},
           {"a: 1\n=====\n\nb: 2\n", "2:1 a line between two cases is exactly `---`"},
           {"a: 1\n—\nb: 2\n", "2:1 a line between two cases is exactly `---`"},
           {"a:\n\u00A0 - [2]\n\u00A0 - [4]\nb: 2\n", "2:1 this line is indented with a no-break"},
           {"a:\n\u3000- [2]\n\u3000- [4]\nb: 2\n", "2:1 this line is indented with a no-break"},
           {"a: ['x'，'y']\n", "1:8 this is a full-width comma"},
           {"{a: [2，2], b: x，c: 4}\n", "1:16 this is a full-width comma"},
           {"a: [[2],\u00A0[4]]\n", "1:10 this line holds a no-break space"},
           {"a:\n  2 2\n  0 0\n  b: 2\n", "4:4 unexpected `:`"},
           {"- a: [1]\n  next one\n  b: 2\n", "2:3 this line has no `key: value`"},
       }) {
    EXPECT_THAT(Parsed(text).outcome(), testing::StartsWith(start)) << text;
  }
}

TEST(Parse, FindsTheOpenBracketOfOneLongLineThatIsCutOff) {
  // Seeking the start of the line for each of these quotes would take many minutes.
  const std::string item = "\"" + std::string(20, 'x') + "\",";
  const Parsed parsed("[" + repeated(item, 200'000) + "{\"a\": 1", /*take=*/true);
  EXPECT_THAT(parsed.outcome(), testing::StartsWith("1:4600002 this bracket `{` is never closed"));
}

TEST(Limits, NestingIsCountedThroughAliases) {
  const auto nested = [](int depth, const std::string& core) {
    return repeated("[", depth) + core + repeated("]", depth);
  };
  EXPECT_FALSE(Parsed(nested(32, "")).error);
  EXPECT_EQ(Parsed(nested(33, "")).outcome(),
            "1:33 this is nested deeper than the limit of 32 levels");
  const std::string anchor = "a: &a " + nested(20, "") + "\nb: ";
  EXPECT_FALSE(Parsed(anchor + nested(11, "*a")).error);
  EXPECT_THAT(Parsed(anchor + nested(12, "*a")).outcome(), HasSubstr("32 levels"));
}

TEST(Limits, AliasesCannotMultiplyWithoutBound) {
  std::string text = "a0: &a0 x\n";
  for (int i = 1; i < 9; ++i) {
    const std::string name = "a" + std::to_string(i);
    text += name + ": &" + name + " [" + repeated("*a" + std::to_string(i - 1) + ", ", 10) + "]\n";
  }
  EXPECT_THAT(Parsed(text).outcome(), HasSubstr("1,000,000 nodes"));
}

TEST(Limits, DeepNestingIsRefusedEarlyHoweverItIsHidden) {
  constexpr int kLevels = 300'000;
  for (const std::string level : {"[\n", "[\"]\",\n", "[']',\n", "[\"\\\"]\",\n", "[ # ]\n",
                                  "[it's, ']',\n", "{a: \"}\", b:\n", "[!<]> a,\n"}) {
    for (const std::string start : {"[", "name: it's [ 'odd\nx:\n- "}) {
      const Parsed parsed(start + repeated(level, kLevels));
      EXPECT_THAT(parsed.outcome(), HasSubstr("32 levels")) << level;
      EXPECT_LT(parsed.lines_read, kLevels / 2) << level;
    }
  }
}

TEST(Limits, ALongValueWithManyBracketsIsNotTakenForADeepOne) {
  const std::string items = repeated(R"({"a": [""], "b": ["]", "[x]"]},)", 12'000);
  const Parsed parsed("[[" + items + "]]");
  ASSERT_FALSE(parsed.error) << parsed.outcome();
  EXPECT_EQ(parsed.roots.at(0).children.at(0).children.size(), 12'000U);
}

TEST(DepthGauge, CountsOnlyTheClosingBracketsThatAreSyntax) {
  const auto depth_of = [](std::string_view text) {
    DepthGauge gauge;
    for (const char c : text) gauge.add(c);
    return gauge.depth();
  };
  EXPECT_EQ(depth_of("[[a, b], {c: [d"), 3);
  EXPECT_EQ(depth_of("[[a #]]\n, ']'']', &x \"]\", {k: '}'"), 3);
  EXPECT_EQ(depth_of("]]] [a#b]"), 0);
}

TEST(Source, GivesTheBytesOfEachValue) {
  for (const auto& [text, bytes] : Table{
           {"k: two words # c\nz: 'q'", "two words"},
           {"k: &a !t 'it''s' \n", "'it''s'"},
           {R"(k: "a\"b")", R"("a\"b")"},
           {"k: | # c\n  a\n  b\nz: 1", "| # c\n  a\n  b"},
           {"k: [1, {a: }, # ]\n  ]\nz: 1", "[1, {a: }, # ]\n  ]"},
           {"k:\n- 1\n- 2 # c\nz: 1", "- 1\n- 2"},
           {"&a k: *a\n", "*a"},
           {"k: Null\n", "Null"},
           {"k:\nz: 1", ""},
       }) {
    const Span span = span_of(Parsed(text).roots.at(0).children.at(1), text);
    EXPECT_EQ(text.substr(span.begin, span.end - span.begin), bytes) << text;
  }
}

TEST(Document, ALongOneIsAWindowThatKeepsItsPlaces) {
  constexpr int kLines = 100'000;
  constexpr std::string_view kLine = "- 1234567\n";
  Input input = Input::from_text("t", repeated(kLine, kLines) + "---\nnext\n");
  Splitter splitter(input);
  Document document = asserted(splitter.next());
  EXPECT_FALSE(document.complete());
  ASSERT_TRUE(document.read_more());

  const Problem late({40'000 * kLine.size() + 2, 40'001}, "late");
  EXPECT_EQ(document.diagnostic("t", late).position, (Position{40'001, 3}));
  document.release_before(late.mark);
  EXPECT_EQ(document.start().line, 40'001);
  EXPECT_EQ(document.from(0), "");
  EXPECT_EQ(document.diagnostic("t", late).position, (Position{40'001, 3}));
  EXPECT_EQ(document.diagnostic("t", Problem({12, 2}, "gone")).position, (Position{2, 1}));

  const Document next = asserted(splitter.next());
  EXPECT_EQ(next.start().line, kLines + 1);
  EXPECT_EQ(next.text(), "---\nnext\n");
  EXPECT_TRUE(next.complete());
}

}  // namespace
}  // namespace tiltcheck::yaml::yaml_test
