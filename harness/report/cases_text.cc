// The texts of `run`, `hunt` and `audit`, what goes to standard error, and the files of `--out`.
#include <fmt/format.h>

#include <algorithm>

#include "harness/explain/standing.h"
#include "harness/formats/cases/cases.h"
#include "harness/report/finding_text.h"
#include "harness/report/formats.h"
#include "harness/report/paragraph.h"
#include "harness/report/report.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// Two boards show a pattern, and still leave one fault on one screen.
constexpr std::size_t kShownOfAFault = 2;
// Wrong cases have no common cause, so more of them are shown.
constexpr std::size_t kShownWrongCases = 10;
// A longer case would push its failure off the screen.
constexpr std::size_t kMostStepsPrinted = 30;

class CasesText final : public Report {
 public:
  CasesText(Sink& sink, const TextSettings& settings) : Report(sink), settings_(settings) {}

  void add(const Result& result) override {
    if (settings_.all_failures && result.failure)
      sink_.write(failure_text(*result.failure, settings_.style) + "\n");
    if (!result.is_an_untrue_listing()) return;
    sink_.write(fail_line(result.placed_message(), settings_.style) + "\n");
    ++untrue_listings_;
  }

  void finish(const Summary& summary) override {
    const Examination& examination = summary.examination;
    std::size_t hidden = settings_.all_failures ? 0 : examination.cases.failed - untrue_listings_;
    for (const Finding& finding : examination.findings) {
      if (finding.step() == nullptr) {
        sink_.write(caseless_text(finding, settings_.style));
      } else if (settings_.all_failures) {
        sink_.write(cause_of_its_cases_text(finding));
      } else {
        hidden -= write_simplest_failures(finding, *finding.step());
      }
    }
    if (hidden > 0) sink_.write(say("run.not_shown", {{"count", hidden}}) + "\n");
    sink_.write(summary.closing_lines());
  }

 private:
  // Returns how many it showed in full.
  std::size_t write_simplest_failures(const Finding& finding, const WrongStep& step) {
    // With no symptom, the implementation agrees with the rules, and it is the cases that do not.
    const bool wrong_cases = symptom_of(step.first()) == Symptom::kNone;
    // An observation is of the simplest failure, and takes the room of the second.
    const std::size_t most_of_a_fault = finding.lines ? 1 : kShownOfAFault;
    const std::size_t shown =
        std::min(step.explained, wrong_cases ? kShownWrongCases : most_of_a_fault);
    // The explanation of a fault with no name describes the simplest failure. So the order is then
    // reversed, which puts that failure last, next to the explanation.
    for (std::size_t i = 0; i < shown; ++i) {
      const std::size_t index = wrong_cases || finding.known != nullptr ? i : shown - 1 - i;
      sink_.write((i == 0 ? "" : "\n") + failure_text(*step.failures[index], settings_.style));
    }
    sink_.write(cause_text(finding) + others_text(step, shown, failure_headline));
    return shown;
  }

  TextSettings settings_;
  std::size_t untrue_listings_ = 0;
};

class HuntText final : public Report {
 public:
  HuntText(Sink& sink, TextStyle style) : Report(sink), style_(style) {}

  void finish(const Summary& summary) override {
    for (const Finding& finding : summary.examination.findings) {
      sink_.write(finding.step() == nullptr ? caseless_text(finding, style_)
                                            : text_with_its_case(finding, finding.step()->first()));
    }
    sink_.write(notes_text(summary.notes) +
                say(hunt_outcome(summary.examination, summary.counts.errors > 0)) + "\n");
  }

 private:
  std::string text_with_its_case(const Finding& finding, const Failure& failure) {
    // A hunt's case has a made-up name, which would tell the reader nothing.
    const std::string headline =
        with_its_step(say(fmt::format("symptom.{}", id_of(symptom_of(failure)))), failure);
    std::string text = failure_text(headline, failure, style_) + cause_text(finding) + "\n";
    const std::optional<Scenario> scenario = case_of(finding);
    if (!scenario) return text;
    if (scenario->steps.size() <= kMostStepsPrinted)
      return text + tests_text(*scenario, finding.id, failure.edition, method_names_);
    return text + say("case.too_long", {{"count", scenario->steps.size()}}) + "\n\n";
  }

  TextStyle style_;
  UniqueNames method_names_;
};

// Each result is a known fault, which passes if the cases catch it.
class AuditText final : public Report {
 public:
  using Report::Report;

  void add(const Result& result) override {
    const auto* const* catching = result.as<const Scenario*>();
    if (catching == nullptr) return;
    sink_.write(say("audit.missed", {{"id", result.name}, {"fault", result.message}}) + "\n" +
                indented(to_yaml(**catching), "  ") + "\n");
  }

  void finish(const Summary& summary) override {
    const std::size_t caught = summary.counts.passed;
    const std::size_t known = caught + summary.counts.failed;
    if (known == 0) return;  // An error stopped the audit before it began.
    sink_.write(notes_text(summary.notes) +
                say("audit.caught",
                    {{"caught", caught}, {"known", known}, {"percent", 100 * caught / known}}) +
                "\n");
  }
};

class ErrorLog final : public Report {
 public:
  ErrorLog(Sink& sink, bool with_notes) : Report(sink), with_notes_(with_notes) {}

  void add(const Result& result) override {
    if (const auto* error = result.as<ErrorText>()) sink_.write(error->lines);
    const auto* shown = result.as<ShownGame>();
    if (shown != nullptr && result.status == Status::kError)
      sink_.write(to_string(asserted(shown->game->problem)));
  }

  void finish(const Summary& summary) override {
    if (with_notes_) sink_.write(notes_text(summary.notes));
  }

 private:
  bool with_notes_;
};

class KeptCases final : public Report {
 public:
  using Report::Report;

  void add(const Result& result) override {
    if (const auto* const* scenario = result.as<const Scenario*>())
      sink_.write(to_yaml_document(**scenario));
  }

  void finish(const Summary& summary) override {
    for (const Finding& finding : summary.examination.findings) {
      if (const std::optional<Scenario> scenario = case_of(finding))
        sink_.write(to_yaml_document(*scenario));
    }
  }
};

class KeptMoves final : public Report {
 public:
  using Report::Report;

  void finish(const Summary& summary) override {
    for (const Scenario& move : summary.examination.wrong_moves)
      sink_.write(to_yaml_document(move));
  }
};

}  // namespace

std::unique_ptr<Report> make_cases_text(Sink& sink, const TextSettings& settings) {
  return std::make_unique<CasesText>(sink, settings);
}

std::unique_ptr<Report> make_hunt_text(Sink& sink, const TextSettings& settings) {
  return std::make_unique<HuntText>(sink, settings.style);
}

std::unique_ptr<Report> make_audit_text(Sink& sink, const TextSettings& /*settings*/) {
  return std::make_unique<AuditText>(sink);
}

std::unique_ptr<Report> make_error_log(Sink& sink, bool with_notes) {
  return std::make_unique<ErrorLog>(sink, with_notes);
}

std::unique_ptr<Report> make_kept_cases(Sink& sink) { return std::make_unique<KeptCases>(sink); }

std::unique_ptr<Report> make_kept_moves(Sink& sink) { return std::make_unique<KeptMoves>(sink); }

}  // namespace tiltcheck
