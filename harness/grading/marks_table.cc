#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/grading/grading.h"
#include "harness/os/paths.h"

namespace tiltcheck {
namespace {

// Takes one record with its line end. A comma or a line end in quotes is a part of its cell.
std::vector<std::string> take_record(std::string_view& text) {
  std::vector<std::string> cells(1);
  for (bool is_quoted = false; !text.empty();) {
    const char c = text.front();
    text.remove_prefix(1);
    if (c == '"') is_quoted = !is_quoted;
    if (is_quoted || (c != ',' && c != '\r' && c != '\n')) {
      cells.back() += c;
    } else if (c == ',') {
      cells.emplace_back();
    } else {
      if (c == '\r' && text.starts_with('\n')) text.remove_prefix(1);
      break;
    }
  }
  return cells;
}

// Also without the mark that keeps a spreadsheet from taking it for a formula.
std::string unquoted(std::string_view cell) {
  const bool is_quoted = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
  std::string text =
      is_quoted ? replace_all(cell.substr(1, cell.size() - 2), "\"\"", "\"") : std::string(cell);
  if (text.starts_with('\'') && trim(text).find_first_of("=+-@") == 1) text.erase(0, 1);
  return text;
}

}  // namespace

bool csv_needs_a_bom(std::string_view text) {
  return find_invalid_utf8(text) == kNowhere && !std::ranges::all_of(text, is_ascii);
}

MarksTable::MarksTable(const std::string& file, std::string_view text)
    : has_a_bom_(text.starts_with(kBom)) {
  if (has_a_bom_) text.remove_prefix(kBom.size());
  if (trim(text).empty()) return;
  if (text.substr(line_end(text, 0)).starts_with("\r\n")) line_end_ = "\r\n";
  heading_ = take_record(text);
  const std::size_t columns = heading_.size();
  key_column_ = column_named("submission");
  if (std::max(key_column_, column_named("verdict")) >= columns) {
    throw BadInput(file +
                   " is not a table of `grade`, whose columns `submission` and `verdict` are "
                   "separated by commas; write the marks to another file");
  }
  while (!text.empty()) rows_.push_back(take_record(text));
}

std::size_t MarksTable::column_named(const std::string& name) {
  const std::size_t column =
      std::ranges::find(heading_, unquoted(name), unquoted) - heading_.begin();
  if (column == heading_.size()) heading_.push_back(name);
  return column;
}

std::string MarksTable::key_of(const std::string& submission) {
  return os::normal_path(os::join_path(printable(submission), ""));
}

std::string MarksTable::submission_in(const Row& row) const {
  const bool has_one = key_column_ < row.size() && !row[key_column_].empty();
  return has_one ? key_of(unquoted(row[key_column_])) : "";
}

std::vector<std::string> MarksTable::submissions() const {
  return transformed(rows_, [this](const Row& row) { return submission_in(row); });
}

void MarksTable::take_rows(const MarksTable& other,
                           const std::function<bool(const std::string&)>& comes_later) {
  const auto columns =
      transformed(other.heading_, [this](const std::string& name) { return column_named(name); });
  key_column_ = column_named("submission");
  for (const Row& given : other.rows_) {
    const std::vector<std::string> keys = submissions();
    auto place = std::ranges::find(keys, other.submission_in(given));
    if (place == keys.end()) {
      place = std::ranges::find_if(keys, comes_later);
      rows_.emplace(rows_.begin() + (place - keys.begin()));
    }
    Row& row = rows_[place - keys.begin()];
    row.resize(std::max(row.size(), heading_.size()));
    for (std::size_t i = 0; i < columns.size(); ++i) row[columns[i]] = given.at(i);
  }
}

std::string MarksTable::text() const {
  std::string text = join(heading_, ",") + line_end_;
  for (const Row& row : rows_) text += join(row, ",") + line_end_;
  return std::string(has_a_bom_ || csv_needs_a_bom(text) ? kBom : "") + text;
}

}  // namespace tiltcheck
