#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>

#include "harness/words/words.h"

namespace tiltcheck::words_test {
namespace {

TEST(Say, FillsGapsWithTextNumbersAndOtherMessages) {
  const Message tile = {"tile.at", {{"tile", 2}, {"square", "(0, 1)"}}};
  EXPECT_EQ(say("did.move", {{"tile", tile}, {"to", "(0, 3)"}}), "moved the 2 at (0, 1) to (0, 3)");
  EXPECT_EQ(say("did.return", {{"value", true}}), "returned true");
}

TEST(Say, ChoosesAWordByAValue) {
  EXPECT_EQ(say("count.cases", {{"count", 1}}), "1 case");
  EXPECT_EQ(say("count.cases", {{"count", 11}}), "11 cases");
  EXPECT_EQ(say("tile.one", {{"tile", 8192}}), "an 8192");
}

TEST(Say, NeverReadsAValueAsPartOfTheSentence) {
  EXPECT_EQ(say(verbatim("{text} \\n {count?1:a:b}")), "{text} \\n {count?1:a:b}");
}

TEST(Say, RefusesAnUnknownKeyAndAMissingValue) {
  EXPECT_THROW(say("tile.unheard_of"), std::logic_error);
  EXPECT_THROW(say("tile.one"), std::logic_error);
}

class InChinese : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(use_language("zh_CN.UTF-8")); }
  void TearDown() override { use_language("en"); }
};

TEST_F(InChinese, ASpaceStaysOnlyBesideLatinText) {
  const auto both = [](const char* first, const char* rest) {
    return say("list.and", {{"first", first}, {"rest", rest}});
  };
  EXPECT_EQ(both("NORTH", "得分"), "NORTH 和得分");
  EXPECT_EQ(both("我的 作业", "EAST"), "我的 作业和 EAST");
  EXPECT_EQ(say_label("label.note"), "注意：");
}

TEST_F(InChinese, ALanguageWithNoTableChangesNothing) {
  for (const char* locale : {"", "C.UTF-8", "zhx", "de"}) EXPECT_FALSE(use_language(locale));
  EXPECT_EQ(say("language.code"), "zh");
  EXPECT_THAT(languages(), testing::IsSupersetOf({"en", "zh"}));
}

TEST(Listed, JoinsTheLastTwoInTheirOwnWay) {
  const std::vector<Message> items = {verbatim("a"), verbatim("b"), verbatim("c")};
  EXPECT_EQ(say(listed(items, "list.or")), "a, b or c");
  EXPECT_EQ(say(listed(std::span(items).first(1), "list.or")), "a");
}

TEST(ForTheCourse, KeepsAMessageThatHasNoOtherWords) {
  EXPECT_THAT(say(for_the_course({"rule.wrong-changed"})), testing::StartsWith("tilt returns"));
  EXPECT_EQ(for_the_course({"rule.sum"}), Message{"rule.sum"});
}

}  // namespace
}  // namespace tiltcheck::words_test
