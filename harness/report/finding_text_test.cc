#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/report/finding_text.h"

namespace tiltcheck {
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
  for (int i = 0; i < 40; ++i) comment += "合";
  const std::string text = places_text({.places = {{line_with(comment), verbatim("Why.")}}}, false);
  EXPECT_EQ(find_invalid_utf8(text), kNowhere);
  EXPECT_THAT(text, HasSubstr("\\x1b[2J//合"));
  EXPECT_TRUE(text.ends_with("合...\n"));
}

}  // namespace
}  // namespace tiltcheck
