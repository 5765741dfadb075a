#include "harness/java/compile_error.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/base/text.h"
#include "harness/words/words.h"

namespace tiltcheck::compile_error_test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

CompileError error_in(const std::string& text, std::string_view messages) {
  const std::vector<JavaSource> sources = {{.path = "p/A.java", .text = text}};
  return first_error_in(messages, sources);
}

std::string meaning_of_words(const std::string& words, const std::string& text = "class A {}") {
  return join(said(error_in(text, "p/A.java:1: error: " + words + "\n").meaning), " ");
}

TEST(CompileError, OnlyTheFirstIsQuotedAndTheOthersAreCounted) {
  const std::string first = "p/A.java:3: error: ';' expected\n  int a\n       ^\n";
  const CompileError error = error_in("", first + "p/A.java:9: error: other\n2 errors\n");
  EXPECT_EQ(error.quoted, first);
  EXPECT_THAT(said(error.meaning),
              ElementsAre(HasSubstr("A `;` is missing"), HasSubstr("1 more error is not shown")));
  EXPECT_EQ(error_in("", first + "1 error\n").quoted, first);
}

TEST(CompileError, WhatIsNotKnownIsQuotedAndNotExplained) {
  EXPECT_EQ(meaning_of_words("something new"), "");
  EXPECT_EQ(error_in("", "error: no disk\n").quoted, "error: no disk\n");
}

TEST(CompileError, ATileInASumIsToldFromOtherBadOperands) {
  const std::string words =
      "bad operand types for binary operator '+'\n  first type:  int\n  second type: ";
  EXPECT_THAT(meaning_of_words(words + "Tile"), HasSubstr("`value()`"));
  EXPECT_THAT(meaning_of_words(words + "boolean"), HasSubstr("That operator"));
}

TEST(CompileError, AChineseSignIsShownWithTheOneThatWasMeant) {
  EXPECT_THAT(meaning_of_words("illegal character: '\\uff1b'"),
              HasSubstr("`；` is a Chinese punctuation mark, and Java needs `;`"));
  EXPECT_THAT(meaning_of_words("illegal character: '\\u3010'"), HasSubstr("needs `[`"));
  EXPECT_THAT(meaning_of_words("illegal character: '\\u3000'"), HasSubstr("invisible"));
  EXPECT_THAT(meaning_of_words("illegal character: '#'"), HasSubstr("only in a comment"));
}

TEST(CompileError, BracesThatDoNotPairUpAreFoundByTheIndentation) {
  const std::string start = "class A {\n  void f() { // }\n    if (g(\"{\")) {\n";
  EXPECT_THAT(meaning_of_words("class expected", start + "    }\n    }\n  }\n}\n"),
              AllOf(HasSubstr("a closing brace too many"), HasSubstr("p/A.java:5")));
  EXPECT_THAT(meaning_of_words("reached end of file while parsing", start + "  }\n}\n"),
              AllOf(HasSubstr("never closed"), HasSubstr("p/A.java:4")));
  EXPECT_THAT(meaning_of_words("<identifier> expected", start + "    }\n  }\n}\n"),
              HasSubstr("cannot read the code"));
}

}  // namespace
}  // namespace tiltcheck::compile_error_test
