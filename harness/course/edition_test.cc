#include "harness/course/edition.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "harness/base/text.h"

namespace tiltcheck::edition_test {
namespace {

TEST(Editions, EachNameAndAliasFindsItsOwnEditionAndIsListed) {
  ASSERT_FALSE(all_editions().empty());
  for (const Edition& edition : all_editions()) {
    EXPECT_EQ(find_edition(edition.name), &edition) << edition.name;
    EXPECT_THAT(edition_names(), testing::HasSubstr(std::string(edition.name)));
    if (edition.alias.empty()) continue;
    EXPECT_EQ(find_edition(edition.alias), &edition) << edition.alias;
    EXPECT_THAT(edition_names(), testing::HasSubstr(std::string(edition.alias)));
  }
}

TEST(Editions, AnUnknownOrEmptyNameFindsNothing) {
  EXPECT_EQ(find_edition("sp1900"), nullptr);
  EXPECT_EQ(find_edition(""), nullptr);
}

TEST(Editions, OnlyOneWithAMaxScoreCountsAFinishedBoardsScore) {
  for (const Edition& edition : all_editions()) {
    EXPECT_TRUE(edition.has_max_score || !edition.counts_score_of_finished_board) << edition.name;
  }
}

TEST(RecognitionRules, EachIsForAnEditionAndEachEditionHasOne) {
  for (const RecognitionRule& rule : recognition_rules()) {
    EXPECT_NE(find_edition(rule.edition), nullptr) << rule.edition;
  }
  for (const Edition& edition : all_editions()) {
    if (!edition.has_model()) continue;  // Its files decide it, not its members.
    EXPECT_GT(std::ranges::count(recognition_rules(), edition.name, &RecognitionRule::edition), 0)
        << edition.name;
  }
}

std::vector<std::string_view> members_of(const RecognitionRule& rule) {
  std::vector<std::string_view> members;
  for (std::string_view rest = rule.members; !rest.empty();) {
    members.push_back(take_until(rest, ';'));
  }
  std::ranges::sort(members);
  return members;
}

TEST(RecognitionRules, NoneIsHiddenByAnEarlierOne) {
  const std::span<const RecognitionRule> rules = recognition_rules();
  for (std::size_t later = 0; later < rules.size(); ++later) {
    for (const RecognitionRule& earlier : rules.first(later)) {
      if (!earlier.test.empty()) continue;  // It holds only for some projects.
      EXPECT_FALSE(std::ranges::includes(members_of(rules[later]), members_of(earlier)))
          << earlier.members << " hides " << rules[later].members;
    }
  }
}

TEST(Editions, EveryTermThatSetTheProjectHasOne) {
  for (const char* term : {"sp21", "su21", "su22", "fa22", "su23", "fa23", "sp24", "su24", "fa24",
                           "sp25", "su25", "su26"}) {
    EXPECT_NE(find_edition(term), nullptr) << term;
  }
}

}  // namespace
}  // namespace tiltcheck::edition_test
