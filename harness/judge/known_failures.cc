#include "harness/judge/known_failures.h"

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

// The one text that the glob matches, if it has no wildcard.
std::optional<std::string> only_match_of(std::string_view glob) {
  std::string text;
  for (std::size_t i = 0; i < glob.size(); ++i) {
    if (contains("*?[", glob.substr(i, 1))) return {};
    if (glob[i] == '\\' && i + 1 < glob.size()) ++i;
    text += glob[i];
  }
  return text;
}

// A line's pattern that matches only `text`.
std::string pattern_for(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (is_one_of(c, "*?[\\#")) pattern += '\\';
    pattern += c;
  }
  return pattern;
}

}  // namespace

KnownFailures::KnownFailures(Input input, bool is_rewritten)
    : file_(input.name()), is_rewritten_(is_rewritten) {
  for (std::string_view line = input.next_line(); !line.empty(); line = input.next_line())
    add_line(line);
  encoding_ = input.encoding();
}

void KnownFailures::add_line(std::string_view text) {
  const std::size_t index = lines_.size();
  Line& line = lines_.emplace_back(Line{std::string(text)});
  const std::string_view whole = trim(text);
  if (whole.empty() || whole.starts_with('#')) return;
  const std::size_t comment = std::min(text.find(" #"), text.find("\t#"));
  line.pattern = trim(text.substr(0, comment));
  if (comment != kNowhere) line.comment = text.substr(comment + 1);
  // A name that was pasted whole matches, even if it has brackets or a `#` in it.
  lines_by_name_.emplace(whole, index);
  lines_by_name_.emplace(line.pattern, index);
  if (const std::optional<std::string> name = only_match_of(line.pattern)) {
    lines_by_name_.emplace(*name, index);
  } else {
    globs_.push_back(index);
  }
}

std::vector<std::size_t> KnownFailures::lines_that_name(const Scenario& scenario) const {
  const std::string title = scenario.title();
  std::vector<std::size_t> found;
  for (const std::string& name : {title, place(scenario.file, {scenario.line}), scenario.label()}) {
    const auto [first, last] = lines_by_name_.equal_range(name);
    for (auto entry = first; entry != last; ++entry) found.push_back(entry->second);
  }
  for (const std::size_t index : globs_) {
    if (matches_glob(lines_[index].pattern, title)) found.push_back(index);
  }
  return found;
}

std::string KnownFailures::place_of(std::size_t line) const {
  return place(file_, {static_cast<int>(line) + 1});
}

void KnownFailures::notice(const Scenario& scenario) {
  for (const std::size_t index : lines_that_name(scenario)) lines_[index].names_a_case = true;
}

Outcome KnownFailures::applied_to(const Scenario& scenario, Outcome outcome) {
  const std::vector<std::size_t> listing = lines_that_name(scenario);
  if (outcome.status == Status::kFailed) {
    for (const std::size_t index : listing) lines_[index].names_a_failure = true;
    if (is_rewritten_)
      failed_.push_back({scenario.title(), place(scenario.file, {scenario.line}), listing});
    if (listing.empty() && !is_rewritten_) return outcome;
    return {.status = Status::kSkipped,
            .reason = {"known.fails", {{"file", file_}}},
            .omitted = outcome.omitted,
            .is_listed = true};
  }
  if (outcome.status != Status::kPassed) return outcome;
  for (const std::size_t index : listing) lines_[index].names_a_pass = true;
  if (is_rewritten_) titles_that_passed_.insert(scenario.title());
  if (listing.empty() || is_rewritten_) return outcome;
  return {.status = Status::kFailed,
          .reason = {"known.passes",
                     {{"case", cited(scenario.title())},
                      {"line", place_of(std::ranges::min(listing))}}},
          .omitted = outcome.omitted,
          .is_listed = true};
}

std::vector<std::pair<Scenario, Outcome>> KnownFailures::idle_lines() const {
  std::vector<std::pair<Scenario, Outcome>> results;
  for (std::size_t i = 0; i < lines_.size() && !is_rewritten_; ++i) {
    const Line& line = lines_[i];
    if (line.pattern.empty() || line.names_a_case) continue;
    results.emplace_back(
        Scenario{.name = line.pattern, .file = file_, .line = static_cast<int>(i) + 1},
        Outcome{.status = Status::kFailed,
                .reason = {"known.no_case", {{"pattern", cited(line.pattern)}}},
                .is_listed = true});
  }
  return results;
}

KnownFailures::Rewritten KnownFailures::rewritten() const {
  TILTCHECK_ASSERT(is_rewritten_);
  const auto has_a_pattern = [](const Line& line) { return !line.pattern.empty(); };
  // It may be any file, named by mistake, and all of its lines would be lost.
  if (std::ranges::any_of(lines_, has_a_pattern) &&
      std::ranges::none_of(lines_, &Line::names_a_case)) {
    throw BadInput(file_ +
                   " was not changed, because none of its lines names one of these cases; if it is "
                   "the right file, empty it first");
  }
  Rewritten result;
  std::string text;
  for (const Line& line : lines_) {
    const bool stays = line.pattern.empty() || line.is_true();
    text += stays ? line.text : line.comment;
    if (!stays) result.removed.push_back(line.pattern);
  }
  const std::string_view line_break =
      !lines_.empty() && lines_[0].text.ends_with("\r\n") ? "\r\n" : "\n";
  std::unordered_set<std::string> added;
  for (const Failed& failed : failed_) {
    if (std::ranges::any_of(failed.lines, [&](std::size_t i) { return lines_[i].is_true(); }))
      continue;
    // A name will not do if a case that passes has it too, or if it cannot stand on a line.
    const bool has_a_good_name = !titles_that_passed_.contains(failed.title) &&
                                 printable(trim(failed.title)) == failed.title &&
                                 !titles_that_passed_.contains(pattern_for(failed.title));
    const std::string pattern = pattern_for(has_a_good_name ? failed.title : failed.place);
    if (!added.insert(pattern).second) continue;
    if (!text.empty() && !text.ends_with('\n') && !text.ends_with('\r')) text += line_break;
    text.append(pattern).append(line_break);
  }
  result.added = added.size();
  result.bytes = encoded(text, encoding_);
  return result;
}

}  // namespace tiltcheck
