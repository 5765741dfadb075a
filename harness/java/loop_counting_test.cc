#include "harness/java/loop_counting.h"

#include <gtest/gtest.h>

#include "harness/base/text.h"

namespace tiltcheck::loop_counting_test {
namespace {

// With each call that is added written as <begin(N)> or <turn(N)>.
std::string counted(std::string_view source) {
  int loops = 0;
  const std::string text = with_counted_loops(source, loops);
  return replace_all(replace_all(text, " if(tiltcheck.Turns.", "<"), ")throw null;else ", ">");
}

TEST(LoopCounting, EachKindOfLoopIsCountedOnTheLineOfItsHeader) {
  EXPECT_EQ(counted("for (i = f(1);;)\n while (b) {}"),
            "<begin(0)>for (i = f(1);;)<turn(0)>\n <begin(1)>while (b)<turn(1)> {}");
  EXPECT_EQ(counted("do { while (a); } while (b);"),
            "<begin(0)>do<turn(0)> { <begin(1)>while (a)<turn(1)>; } while (b);");
}

TEST(LoopCounting, ALabelStaysRightBeforeItsLoopButACaseDoesNot) {
  EXPECT_EQ(counted("{ rows: for (;;) {} }"), "{ <begin(0)>rows: for (;;)<turn(0)> {} }");
  EXPECT_EQ(counted("{ case UP: for (;;) {} }"), "{ case UP: <begin(0)>for (;;)<turn(0)> {} }");
}

TEST(LoopCounting, CommentsStringsAndBrokenCodeAreLeftAlone) {
  for (const char* source : {"// for (;;) {}\n", "s = \"while (a) b\";", "for (int i", "do", ""})
    EXPECT_EQ(counted(source), source);
}

}  // namespace
}  // namespace tiltcheck::loop_counting_test
