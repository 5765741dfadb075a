#include "harness/report/page.h"

#include <vector>

#include "harness/base/error.h"
#include "harness/base/streams.h"
#include "harness/base/text.h"
#include "harness/words/words.h"

namespace tiltcheck {

std::span<const EmbeddedFile> page_files();

namespace {

Json scored_board_json(const Rows& rows, const State& state) {
  Json json = board_json(rows);
  if (!json.is_null() && state.score) json["score"] = std::to_string(*state.score);
  if (!json.is_null() && state.max_score) json["maxScore"] = std::to_string(*state.max_score);
  return json;
}

}  // namespace

std::string page_text(std::initializer_list<std::string_view> own_files, std::string_view data) {
  std::vector<std::string_view> files = {"head.html", "shared.css", "elements.js", "tiles.js",
                                         "board.js"};
  for (const std::string_view name : own_files) files.push_back(name);
  files.emplace_back("foot.html");
  const auto files_ending = [&](std::string_view extension) {
    std::string text;
    for (const std::string_view name : files) {
      if (name.ends_with(extension)) text += embedded_text(page_files(), name);
    }
    return text;
  };
  const std::map<std::string, std::string> words = sentences_of_section("page");
  std::string page = replace_all(files_ending(".html"), "/*LANGUAGE*/", say("language.tag"));
  for (const auto& [key, markup] : words) page = replace_all(page, "{{" + key + "}}", markup);
  page = replace_all(page, "/*STYLE*/", files_ending(".css"));
  page = replace_all(page, "/*SCRIPT*/", files_ending(".js"));
  page = replace_all(page, "/*WORDS*/", script_text(words));
  // The data comes last, as it may hold the text of a placeholder.
  return replace_all(page, "/*DATA*/", data);
}

std::string script_text(const Json& json) {
  return replace_all(json.dump(-1, ' ', true, Json::error_handler_t::replace), "<", "\\u003c");
}

Json board_json(const Rows& rows) {
  Json tiles = Json::array();
  for (const auto& row : rows) {
    if (row.size() != rows[0].size()) return nullptr;
    for (const std::int64_t value : row) tiles.push_back(std::to_string(value));
  }
  if (tiles.empty()) return nullptr;
  return {{"width", rows[0].size()}, {"height", rows.size()}, {"tiles", tiles}};
}

Json figure_json(const State& state, const State& asked) {
  return scored_board_json(asserted(state.board).rows(), restricted(state, asked));
}

Json figure_json(const Reply& reply) {
  const State& state = reply.state;
  return scored_board_json(state.board ? state.board->rows() : reply.odd_board, state);
}

int reading_index(int width, int height, Square square) {
  return (height - 1 - square.row) * width + square.col;
}

OrderedJson points_json(Points points) {
  if (points.is_whole()) return points.thousandths / Points::kOne;
  return static_cast<double>(points.thousandths) / Points::kOne;
}

}  // namespace tiltcheck
