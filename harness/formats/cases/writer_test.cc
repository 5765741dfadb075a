#include <gtest/gtest.h>

#include <array>

#include "engine/random.h"
#include "harness/formats/cases/cases.h"
#include "harness/scenario/scenario.h"
#include "harness/testing/stride.h"

namespace tiltcheck::writer_test {
namespace {

std::string random_text(JavaRandom& random) {
  constexpr std::array kPieces = {"a", "null", " ", ":",    "#",  "'",  "\"",     "\\", "\n", ",",
                                  "[", "-",    "?", "\x1b", "向", "😀", "\u0085", "4",  "---"};
  std::string text;
  for (int i = random.next_int(4); i >= 0; --i) text += kPieces[random.next_int(kPieces.size())];
  return text;
}

Scenario random_scenario(JavaRandom& random) {
  const auto coin = [&] { return random.next_int(2) == 0; };
  Scenario scenario{.name = random_text(random), .all_orientations = coin()};
  if (coin()) scenario.description = random_text(random);
  if (coin()) scenario.tags = {random_text(random), random_text(random)};
  scenario.start = {Board(1 + random.next_int(5), 1 + random.next_int(5)), random.next_int(3),
                    random.next_int(3), coin() ? Goal() : Tile(64)};
  for (Tile& tile : scenario.start.board.tiles()) {
    tile = Tile::from_exponent(random.next_int(3) * 17);
  }
  Game game = scenario.start.game();
  RandomTiles tiles(random.next_int(1000));
  for (int i = random.next_int(4); i > 0; --i) {
    Step& step = scenario.steps.emplace_back(Step{.new_game = random.next_int(8) == 0});
    if (coin()) step.side = kSides[random.next_int(4)];
    const std::optional<bool> changed = begin_step(game, step);
    if (coin()) step.expected = Expectation(state_of(game, changed));
    if (coin() && empty_space_exists(game.board())) {
      game.spawn(step.spawn.emplace(tiles.next(game.board())));
    }
  }
  return scenario;
}

TEST(Writer, WriteThenReadIsTheIdentity) {
  JavaRandom random(1);
  for (int i = 0; i < 2000; i += stride()) {
    const Scenario scenario = random_scenario(random);
    for (const std::string& text : {to_yaml_document(scenario), to_json(scenario)}) {
      ASSERT_EQ(read_all_scenarios(Input::from_text("t", text), Purpose::kEdit),
                std::vector{scenario})
          << text;
    }
  }
}

TEST(Orientation, ARightCaseStaysRightInEveryOrientation) {
  JavaRandom random(2);
  for (int i = 0; i < 4000; ++i) {
    const Scenario scenario = oriented(random_scenario(random), i % kOrientations);
    Game game = scenario.start.game();
    for (const Step& step : scenario.steps) {
      const std::optional<bool> changed = begin_step(game, step);
      ASSERT_FALSE(contradicts(state_of(game, changed), *step.expected)) << to_yaml(scenario);
      if (step.spawn) game.spawn(*step.spawn);
    }
  }
}

// True if the text yields a case or an error, and no error lacks its place.
bool gives_a_verdict_or_a_named_error(const std::string& text) {
  try {
    return !read_all_scenarios(Input::from_text("t", text), Purpose::kRun).empty();
  } catch (const BadFile& error) {
    return error.diagnostic().position.line > 0 && !error.diagnostic().message.empty();
  }
}

TEST(Reader, NoMutilationCrashesOrHangs) {
  JavaRandom random(3);
  for (int i = 0; i < 6; ++i) {
    Scenario scenario = random_scenario(random);
    expect_the_result(scenario);
    const std::string text =
        i % 2 == 0 ? to_yaml_document(scenario) : "[" + to_json(scenario) + "]";
    for (std::size_t at = 0; at < text.size(); at += stride()) {
      const std::string head = text.substr(0, at);
      for (const std::string& tail : {std::string(), text.substr(at + 1), "'" + text.substr(at),
                                      "\"" + text.substr(at), "," + text.substr(at)}) {
        ASSERT_TRUE(gives_a_verdict_or_a_named_error(head + tail)) << head + tail;
      }
    }
  }
}

}  // namespace
}  // namespace tiltcheck::writer_test
