#include "harness/app/commands.h"
#include "harness/app/outputs.h"

namespace tiltcheck {

ExitStatus hunt_command(const HuntCommandOptions& options) {
  if (!options.subject.is_outside()) {
    throw BadInput(
        "hunt needs some code to test: give --java DIR or --impl 'COMMAND'. To test your course "
        "project, run `tiltcheck check`");
  }
  Outputs outputs({.options = options.reports,
                   .make_text = make_hunt_text,
                   .content = Content::kFaults,
                   .subject = options.subject,
                   .cases_file = options.out});
  const auto search = [&] {
    SubjectOptions subject = options.subject;
    subject.limits = limits_for_hunt(subject.limits, options.hunt);
    const ProgressBar progress("checks", options.hunt.checks);
    return examine(*start_subject(subject),
                   {.scope = options.scope, .hunt = options.hunt, .line_finder = make_line_finder},
                   {.on_progress = [&](std::size_t checks) { progress.show(checks); }});
  };
  return outputs.report_on([&](ReportSet& reports) { return conclude(search(), reports); });
}

}  // namespace tiltcheck
