#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/report/finding_text.h"

namespace tiltcheck::finding_text_test {
namespace {

using ::testing::HasSubstr;

SourceLine line_with(const std::string& text) {
  return {std::make_shared<const SourceFile>(SourceFile{"proj0/Model.java", text}), 1};
}

TEST(ObservationText, KeepsTheMarkedFactAndThoseBeforeIt) {
  Observation seen;
  for (const char* what : {"one", "two", "three", "four"})
    seen.facts.push_back({line_with("go();"), verbatim(what)});
  seen.facts[2].is_marked = true;
  EXPECT_EQ(facts_text(seen, find_edition("sp21"), 2),
            "What your code did, in 2 of its 4 steps:\n"
            "  Model.java:1  go();\n      two\n"
            "> Model.java:1  go();\n      WRONG: three\n");
}

TEST(ObservationText, SourceStaysOneSafeLineOfWholeCharacters) {
  std::string comment = "\x1b[2J//";
  for (int i = 0; i < 200; ++i) comment += "合";
  const std::string text = places_text({.places = {{line_with(comment), verbatim("Why.")}}}, false);
  EXPECT_EQ(find_invalid_utf8(text), kNowhere);
  EXPECT_THAT(text, HasSubstr("\\x1b[2J//合"));
  EXPECT_TRUE(text.ends_with("合...\n"));
}

TEST(ObservationText, TheEndOfABlockIsShownWithItsHead) {
  const auto head_for = [](const std::string& code) {
    SourceLine end = line_with(code);
    end.number += static_cast<int>(std::ranges::count(code, '\n'));
    return places_text({.places = {{end, verbatim("Why.")}}}, false);
  };
  EXPECT_THAT(head_for("if (a) {\n} else if (b) {\nif (c) {\n}\n}"),
              HasSubstr("} else if (b) {\n"));
  EXPECT_THAT(head_for("a();\nwhile (b)\n{\nif (c) { d(); }\n}"), HasSubstr("while (b)\n"));
}

TEST(ObservationText, TheEndOfALongLineIsShown) {
  const std::string code =
      "if (board.tile(column, above) != null && board.tile(column, above).value() == "
      "tile.value() && merged[above]) {";
  const std::string text = places_text({.places = {{line_with(code), verbatim("Why.")}}}, false);
  EXPECT_THAT(text,
              testing::AllOf(HasSubstr("  proj0/Model.java:1\n"), HasSubstr("merged[above]) {")));
}

}  // namespace
}  // namespace tiltcheck::finding_text_test
