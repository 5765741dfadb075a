// What the self-contained pages share. Their files are in page/.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "engine/board.h"
#include "harness/course/rubric.h"
#include "harness/scenario/scenario.h"
#include "harness/subject/subject.h"

namespace tiltcheck {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

// A file that cannot be read gives an error for each of its cases, so a page lists only the first.
struct PageErrors {
  static constexpr std::size_t kMostShown = 50;

  void add(const std::string& error) {
    if (++count <= kMostShown) shown.push_back(error);
  }

  std::vector<std::string> shown;
  std::size_t count = 0;
};

// A whole page, from the files that every page has and then `own_files`. The .html, the .css and
// the .js files are each joined in the order given. The first of its own .html files must give the
// title and close the head. `data` is JSON from script_text().
std::string page_text(std::initializer_list<std::string_view> own_files, std::string_view data);

// JSON with no `<`, so that no text can end the script element that holds it.
std::string script_text(const Json& json);

// Null if the rows are not a rectangle. Numbers are text, as JavaScript's cannot hold 64 bits.
Json board_json(const Rows& rows);

// The board of `state`, which must have one, and those of its scores that `asked` has too.
Json figure_json(const State& state, const State& asked);
// The board that an implementation gave, even one with wrong tiles, and its scores. Null if it gave
// none that can be drawn.
Json figure_json(const Reply& reply);

// The pages number the squares in reading order.
int reading_index(int width, int height, Square square);

// A whole number of points is written as 2, not as 2.0.
OrderedJson points_json(Points points);

struct Summary;
// What page/fault_view.js shows of one subject.
Json fault_data(const Summary& summary, const std::vector<std::string>& errors);

}  // namespace tiltcheck
