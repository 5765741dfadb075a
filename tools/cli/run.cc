#include <fmt/format.h>

#include <utility>

#include "harness/base/escape.h"
#include "harness/report/text_report.h"
#include "harness/runner/runner.h"
#include "tools/cli/commands.h"

namespace tiltcheck {
namespace {

class RunCommand final : public CliCommand {
 public:
  void declare(Flags& flags) override {
    flags.repeatable("PATH", "", paths_,
                     "Files and folders, or - for standard input (default: the built-in corpus)");
    flags.repeatable("--filter", "GLOB", selection_.globs,
                     "Only cases whose name matches; repeatable");
    flags.repeatable("--tag", "TAG", selection_.tags, "Only cases with this tag; repeatable");
    flags.custom(
        "--shard", "I/N",
        [this](const std::string& given) { selection_.shard = Shard::parse(given); },
        "Only every Nth case, starting at the Ith");
    flags.toggle("--list", list_, "Name the cases instead of running them");
    flags.toggle("--fail-fast", fail_fast_, "Stop at the first failure or error");
    flags.toggle("--all-failures", all_failures_,
                 "Show every failure, not just the simplest of each kind");
    flags.toggle("--side-by-side", side_by_side_, "Print the three boards in a row");
    declare_jobs(flags, jobs_);
    declare_reports(flags, reports_);
    declare_implementation(flags, implementation_);
    declare_scope(flags, scope_);
  }

  Exit run() override {
    const Corpus corpus = corpus_at(paths_);
    Implementation implementation(implementation_);
    const bool narrowed = implementation_.outside() || !scope_.sizes.empty();
    if (corpus.built_in() && narrowed)
      selection_.scope = scope_.resolve(implementation.subject().edition());
    if (list_) return list(corpus);

    const auto make_text = [&](Output& output) {
      return make_text_report(output, {wants_color(color, output), side_by_side_}, all_failures_);
    };
    Reports reports(reports_, make_text, corpus.paths());
    Runner runner(implementation.subject(), selection_, &reports, fail_fast_);
    corpus.read(
        Purpose::kRun, jobs_, [&](Entry entry) { runner.add(std::move(entry)); },
        [&] { return runner.wants_more(); });
    Summary summary = runner.finish();
    for (const std::string& note : implementation.notes()) summary.notes.push_back(note);
    reports.finish(summary);
    return summary.exit_status();
  }

 private:
  Exit list(const Corpus& corpus) {
    if (!reports_.empty()) throw Error("--list runs nothing, so it has no --report");
    Output output;
    Exit status = Exit::kOk;
    corpus.read(Purpose::kRun, jobs_, [&](const Entry& entry) {
      const auto* scenario = std::get_if<Scenario>(&entry);
      if (scenario == nullptr) {
        print_error(to_string(std::get<Diagnostic>(entry)));
        status = Exit::kBadInput;
      } else if (selection_.takes(*scenario)) {
        output.write(printable(scenario->label()) + "\n");
      }
    });
    output.commit();
    if (const auto why = selection_.why_empty()) throw Error(*why);
    return status;
  }

  std::vector<std::string> paths_;
  Selection selection_;
  bool list_ = false;
  bool fail_fast_ = false;
  bool all_failures_ = false;
  bool side_by_side_ = false;
  int jobs_ = 1;
  std::vector<std::string> reports_;
  ImplementationChoice implementation_;
  ScopeRequest scope_;
};

}  // namespace

CommandEntry run_command() {
  return {"run", "Run scenario files on the built-in engine or on yours",
          "tiltcheck run cases --filter '*merge*'", std::make_unique<RunCommand>()};
}

}  // namespace tiltcheck
