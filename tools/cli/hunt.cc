#include "harness/base/progress.h"
#include "harness/hunt/hunt_report.h"
#include "tools/cli/commands.h"

namespace tiltcheck {
namespace {

class HuntCommand final : public CliCommand {
 public:
  void declare(Flags& flags) override {
    declare_implementation(flags, implementation_);
    flags.number("--checks", options_.checks, 1,
                 "How many replies to compare with the rules (default 100000)");
    declare_seed(flags, seed_, "Which boards and games to try (default 1)");
    flags.text("--out", "FILE", out_, "Write a YAML case for each fault found");
    flags.toggle("--side-by-side", side_by_side_, "Print the three boards in a row");
    declare_reports(flags, reports_);
    declare_scope(flags, scope_);
  }

  Exit run() override {
    if (!implementation_.outside())
      throw Error("hunt needs an implementation: give --java DIR or --impl 'COMMAND'");
    implementation_.patience = hunting_patience(implementation_.patience);
    Implementation implementation(implementation_);
    const std::string edition = implementation.subject().edition();
    HuntResult result;
    Reports reports(reports_, [&](Output& output) {
      const TextStyle style = {wants_color(color, output), side_by_side_};
      return make_closing_report(output, [&, style] { return hunt_text(result, edition, style); });
    });
    std::optional<Output> cases;
    if (out_) cases.emplace(*out_);

    options_.seed = seed_.value_or(options_.seed);
    options_.scope = scope_.resolve(edition);
    {
      const ProgressBar progress("checks", options_.checks);
      options_.on_progress = [&](std::size_t checks) { progress.show(checks); };
      result = hunt(implementation.subject(), options_);
    }
    for (const std::string& note : implementation.notes()) result.notes.push_back(note);
    if (cases && !result.findings.empty()) {
      cases->write(findings_yaml(result.findings));
      cases->commit();
    }
    return report_hunt(result, reports);
  }

 private:
  ImplementationChoice implementation_;
  HuntOptions options_;
  std::optional<std::int64_t> seed_;
  std::optional<std::string> out_;
  bool side_by_side_ = false;
  std::vector<std::string> reports_;
  ScopeRequest scope_;
};

}  // namespace

CommandEntry hunt_command() {
  return {"hunt", "Search an implementation for faults, and shrink each to a minimal case",
          "tiltcheck hunt --java path/to/proj0 --out found.yaml", std::make_unique<HuntCommand>()};
}

}  // namespace tiltcheck
