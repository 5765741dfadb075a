#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/grading/grading.h"

namespace tiltcheck::roster_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::ThrowsMessage;

Roster roster_of(std::string_view text) { return read_roster(Input::from_text("m.yml", text)); }

TEST(Roster, HasTheSubmittersOfTheLatestUploadAsText) {
  const Roster roster = roster_of(R"(---
submission_1:
  :submitters:
  - :name: Student A
    :sid: '007'
    :email: a@example.org
  - :name: "B: \u4E59"
    :sid:
    :email: b@example.org
  :created_at: 2026-01-01 10:00:00.000000000 Z
  :results:
    tests:
    - name: tilt
      tags: &1 []
      output: |+
        ...

  :history:
  - :submitters:
    - :name: Earlier partner
    :tags: *1
...
submission_2:
  :submitters: []
)");
  EXPECT_THAT(roster,
              ElementsAre(Pair("submission_1", Submitters{"Student A; B: 乙", "007; ",
                                                          "a@example.org; b@example.org",
                                                          "2026-01-01 10:00:00.000000000 Z"}),
                          Pair("submission_2", Submitters())));
}

TEST(Roster, ASubmissionIsSupersededOnceEachOfItsStudentsHasALaterOne) {
  const Roster roster = roster_of(R"(
a: {submitters: [{email: A@example.org}], created_at: 2026-01-31 20:00:00.0 -08:00}
b: {submitters: [{email: a@example.org}], created_at: 2026-02-01 03:00:00.0 Z}
c: {submitters: [{sid: 1, name: Same}, {sid: 2}]}
d: {submitters: [{sid: 1}]}
e: {submitters: [{sid: 3, name: Same}]}
)");
  for (const auto& [folder, who] : roster) EXPECT_EQ(who.is_superseded, folder == "b") << folder;
  EXPECT_THAT(roster.at("c").others, ElementsAre("d"));
  EXPECT_THAT(roster.at("e").others, ElementsAre());
}

TEST(Roster, RefusesWhatWouldLoseOrMixUpAName) {
  EXPECT_THAT([] { roster_of("submission_1:\n  :score: 1\n"); },
              ThrowsMessage<BadFile>(HasSubstr("`submission_1` has no list of `:submitters:`")));
  EXPECT_THAT([] { roster_of("a: {submitters: []}\na: {submitters: []}\n"); },
              ThrowsMessage<BadFile>(HasSubstr("`a` is given twice")));
  EXPECT_THAT([] { roster_of("- submission_1\n"); },
              ThrowsMessage<BadFile>(HasSubstr("should start with")));
}

}  // namespace
}  // namespace tiltcheck::roster_test
