// The manual's list of faults is made from the table, so that the two cannot differ.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "harness/base/text.h"
#include "harness/diagnose/faults/fault.h"
#include "harness/explain/explanation.h"
#include "harness/testing/golden.h"
#include "harness/words/words.h"

namespace tiltcheck::fault_list_test {
namespace {

constexpr std::string_view kIntroduction = R"(# Known faults

<!-- This page is made from the table of faults by harness/explain/fault_list_test.cc. -->

A *fault* is a kind of bug. tiltcheck can [recognise and name](testing.md#how-a-fault-is-named) these {} faults.
It finds other bugs too, but then it only says what happened and which rule that breaks.

The name is used in reports. A *line* is one row or one column, in the direction of the tilt. Its *leading* tile
is the one nearest to the side of the tilt, and the *trailing* tiles are the ones farthest from that side.
The *goal* is the tile that wins, which is usually 2048. `changed` is what `tilt` returns.
)";

std::string section(std::string_view heading, std::span<const Fault> faults) {
  std::string text = fmt::format("\n## {}\n\n| Name | Looks like |\n|---|---|\n", heading);
  for (const Fault& fault : faults) {
    const std::string description = say(description_of(fault));
    text += fmt::format("| `{}` | {}{}. |\n", fault.id, uppercase(description.substr(0, 1)),
                        description.substr(1));
  }
  return text;
}

TEST(KnownFaults, AreAllInTheManual) {
  ASSERT_EQ(tilt_faults().size() + bookkeeping_faults().size() + ending_faults().size(),
            known_faults().size());
  expect_golden(
      "docs/faults.md",
      fmt::format(kIntroduction, known_faults().size() + plain_faults().size()) +
          section("How tiles move and merge", tilt_faults()) +
          section("The score, and what a tilt returns", bookkeeping_faults()) +
          section("Empty squares, moves, and the end of the game", ending_faults()) +
          section("What one small case shows, if no other name is proved", plain_faults()));
}

}  // namespace
}  // namespace tiltcheck::fault_list_test
