#include "harness/report/text_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/escape.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

// Wrong cases have no common cause, so more of them are shown.
constexpr std::size_t kShownOfAFault = 2;
constexpr std::size_t kShownWrongCases = 10;
constexpr std::size_t kListed = 3;

class TextReport final : public Report {
 public:
  TextReport(Output& output, TextStyle style, bool all_failures)
      : output_(output), style_(style), all_failures_(all_failures) {}

  void add(const CaseResult& result) override {
    if (all_failures_ && result.failure)
      output_.write(failure_text(*result.failure, style_) + "\n");
  }

  void finish(const Summary& summary) override {
    if (all_failures_) {
      for (const Diagnosis& group : summary.diagnoses) {
        output_.write(fmt::format("{} and its like:\n{}\n", failure_headline(*group.failures[0]),
                                  group.explanation()));
      }
    } else {
      output_.write(grouped_failures(summary, style_));
    }
    output_.write(notes_text(summary.notes) + summary.counts() + "\n");
  }

 private:
  Output& output_;
  TextStyle style_;
  bool all_failures_;
};

}  // namespace

std::string grouped_failures(const Summary& summary, TextStyle style) {
  std::string text;
  std::size_t hidden = summary.failed;
  for (const Diagnosis& group : summary.diagnoses) {
    const bool wrong_cases = symptom_of(*group.failures[0]) == Symptom::kNone;
    const std::size_t count = group.failures.size();
    const std::size_t shown = std::min(count, wrong_cases ? kShownWrongCases : kShownOfAFault);
    hidden -= shown;
    for (std::size_t i = 0; i < shown; ++i) {
      text += (i == 0 ? "" : "\n") + failure_text(*group.failures[i], style);
    }
    text += group.explanation();
    if (count > shown) text += fmt::format("{} more of this kind:\n", count - shown);
    for (std::size_t i = shown; i < std::min(count, shown + kListed); ++i) {
      text += fmt::format("  {}\n", failure_headline(*group.failures[i]));
    }
    text += count > shown + kListed ? "  ...\n\n" : "\n";
  }
  if (hidden > 0)
    text +=
        fmt::format("{} not shown; --all-failures shows every one.\n", counted(hidden, "failure"));
  return text;
}

std::string notes_text(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) text += "note: " + printable(note) + "\n";
  return text;
}

std::unique_ptr<Report> make_text_report(Output& output, TextStyle style, bool all_failures) {
  return std::make_unique<TextReport>(output, style, all_failures);
}

}  // namespace tiltcheck
