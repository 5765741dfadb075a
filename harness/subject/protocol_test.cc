#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <utility>

#include "harness/subject/protocol.h"
#include "harness/words/words.h"

namespace tiltcheck::protocol_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Protocol, WritesEachRequestOfAScenario) {
  const Scenario scenario = {
      .start = {Board::from_rows({{2, 0}, {0, 4}}), 8, 16, std::nullopt},
      .steps = {{}, {.new_game = true, .side = Side::kWest, .spawn = Spawn{Tile(4), {1, 0}}}}};
  Requests requests({&scenario, 1});
  std::string lines;
  while (const auto request = requests.next()) lines += request_line(*request);
  EXPECT_EQ(
      lines,
      "load board=2,0/0,4 score=8 max_score=16 goal=none\nnew_game\ntilt west\nspawn 4 1 0\n");
}

TEST(Protocol, ReadsPairsInAnyOrderAndIgnoresUnknownKeys) {
  EXPECT_EQ(parse_reply("changed=True  mood=fine board=4,0/0,0 score=-4\r").state,
            (State{Board::from_rows({{4, 0}, {0, 0}}), -4, true}));
}

TEST(Protocol, NamesWhatIsWrongWithAReply) {
  for (const auto& [text, cause] : {std::pair{"score=4", "no `board`"},
                                    {"board=3,0", "3 is not a tile"},
                                    {"board=2,0/2", "too short"},
                                    {"board=2,,0", "not a whole number"},
                                    {"board=2 changed=maybe", "`maybe`"},
                                    {"lorem ipsum", "not key=value"}}) {
    const Reply reply = parse_reply(text);
    EXPECT_EQ(reply.kind, Reply::Kind::kMalformed) << text;
    EXPECT_THAT(say(reply.cause), HasSubstr(cause));
  }
}

TEST(ReplySplitter, PartsRepliesFromPrintingHoweverTheBytesArrive) {
  const std::string stream =
      "[I@2048dfd7\ndebug@2048 one\nx@2048 y@2048 two\n@2048 error a@2048 b\n";
  for (std::size_t size = 1; size <= stream.size(); ++size) {
    ReplySplitter splitter;
    Printing printed;
    std::vector<std::string> replies;
    for (std::size_t at = 0; at < stream.size(); at += size) {
      splitter.append(stream.substr(at, size));
      while (const auto reply = splitter.next(printed)) replies.emplace_back(*reply);
    }
    EXPECT_THAT(replies, ElementsAre("one", "two", "error a@2048 b"));
    EXPECT_EQ(printed.take(), "[I@2048dfd7\ndebugx@2048 y");
  }
}

}  // namespace
}  // namespace tiltcheck::protocol_test
