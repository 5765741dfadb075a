#include <fmt/format.h>

#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/report/failure_text.h"
#include "harness/report/paragraph.h"
#include "harness/report/report.h"

namespace tiltcheck {
namespace {

// An unescaped `#` would start a directive, and could turn a failure into a skip.
std::string tap_escaped(std::string_view text) {
  return replace_all(replace_all(printable(text), "\\", "\\\\"), "#", "\\#");
}

class TapReport final : public Report {
 public:
  using Report::Report;

  void add(const Result& result) override {
    const bool ok = result.status == Status::kPassed || result.status == Status::kSkipped;
    if (count_++ == 0) sink_.write(kVersion);
    sink_.write(fmt::format("{} {} - {}", ok ? "ok" : "not ok", count_, tap_escaped(result.name)));
    sink_.write(result.status == Status::kSkipped ? " # SKIP " + tap_escaped(result.message) + "\n"
                                                  : "\n");
    if (ok) return;
    sink_.write(indented(
        result.failure ? failure_text(*result.failure) : printable_lines(result.message), "# "));
  }

  void finish(const Summary& summary) override {
    if (count_ == 0) sink_.write(kVersion);
    sink_.write(indented(notes_text(summary.notes), "# "));
    sink_.write(fmt::format("1..{}\n", count_));
  }

 private:
  static constexpr std::string_view kVersion = "TAP version 13\n";

  std::size_t count_ = 0;
};

}  // namespace

std::unique_ptr<Report> make_tap_report(Sink& sink) { return std::make_unique<TapReport>(sink); }

}  // namespace tiltcheck
