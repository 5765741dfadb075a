#include "harness/hunt/audit.h"

#include <fmt/format.h>

#include "harness/base/text.h"
#include "harness/runner/runner.h"
#include "harness/scenario/writer.h"
#include "tools/cli/commands.h"

namespace tiltcheck {
namespace {

class AuditCommand final : public CliCommand {
 public:
  void declare(Flags& flags) override {
    flags.repeatable("PATH", "", paths_, "Files and folders (default: the built-in corpus)");
    flags.text("--out", "FILE", out_, "Write the cases that catch what is missed");
    declare_jobs(flags, jobs_);
  }

  Exit run() override {
    const Corpus corpus = corpus_at(paths_);
    if (out_) refuse_to_overwrite(*out_, corpus.paths());
    Audit audit;
    for (const Scenario& scenario : read_right_cases(corpus, jobs_)) audit.add(scenario);

    std::string text;
    std::string cases;
    const std::vector<const Fault*> missed = audit.missed();
    for (const Fault* fault : missed) {
      const std::string yaml = to_yaml_document(smallest_case_for(*fault));
      text += fmt::format("MISSED {}: {}\n{}\n", fault->name, fault->description,
                          indented(yaml.substr(yaml.find('\n') + 1), "  "));
      cases += yaml;
    }
    if (out_ && !missed.empty()) write_file(*out_, cases);
    const std::size_t known = known_faults().size();
    const std::size_t caught = known - missed.size();
    if (out_ != "-")
      write_file("-", fmt::format("{}{} of {} known faults caught ({}%)\n", text, caught, known,
                                  100 * caught / known));
    return missed.empty() ? Exit::kOk : Exit::kFailed;
  }

 private:
  std::vector<std::string> paths_;
  std::optional<std::string> out_;
  int jobs_ = 1;
};

}  // namespace

CommandEntry audit_command() {
  return {"audit", "List the known faults that some cases would miss",
          "tiltcheck audit my.yaml --out missing.yaml", std::make_unique<AuditCommand>()};
}

}  // namespace tiltcheck
