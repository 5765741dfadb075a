#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "harness/base/ordered_pool.h"
#include "harness/base/progress.h"
#include "harness/grade/class_report.h"
#include "harness/runner/runner.h"
#include "tools/cli/commands.h"

namespace tiltcheck {
namespace {

class GradeCommand final : public CliCommand {
 public:
  void declare(Flags& flags) override {
    flags.repeatable("DIR", "", folders_, "A folder for each submission");
    flags.require("DIR");
    flags.text("--csv", "FILE", csv_, "Write the table as CSV");
    flags.text("--out", "DIR", out_, "Write each submission's feedback and failing cases here");
    flags.repeatable("--cases", "PATH", cases_,
                     "Run these instead of the built-in corpus; repeatable");
    flags.number("--checks", options_.hunt.checks, 0,
                 "The length of each hunt (default 100000; 0 for none)");
    declare_seed(flags, seed_, "The seed of each hunt (default 1)");
    declare_jobs(flags, jobs_);
    declare_timeout(flags, options_.patience);
    declare_scope(flags, options_.scope);
  }

  Exit run() override {
    const Corpus corpus = corpus_at(cases_);
    options_.cases = read_right_cases(corpus, jobs_);
    options_.cases_are_built_in = corpus.built_in();
    options_.hunt.seed = seed_.value_or(options_.hunt.seed);
    std::error_code error;
    if (out_) std::filesystem::create_directories(*out_, error);
    if (error)
      throw Error(fmt::format("cannot make the folder {}: {}", out_.value_or(""), error.message()));
    std::optional<Output> csv;
    if (csv_) {
      refuse_to_overwrite(*csv_, corpus.paths());
      csv.emplace(*csv_);
    }

    const std::vector<Grade> grades = grade_all(corpus.paths());
    if (csv) {
      csv->write(class_csv(grades));
      csv->commit();
    }
    if (csv_ != "-") write_file("-", class_table(grades));
    return std::ranges::max(grades, {}, &Grade::status).status;
  }

 private:
  std::vector<Grade> grade_all(const std::vector<std::string>& inputs) const {
    std::vector<std::string> stems = feedback_names(folders_);
    for (std::string& stem : stems) {
      stem = std::filesystem::path(out_.value_or("")) / stem;
      if (out_) refuse_to_overwrite(stem + ".yaml", inputs);
    }
    Jdk jdk;
    std::vector<Grade> grades;
    const ProgressBar progress("submissions", folders_.size());
    OrderedPool<Grade> pool(jobs_, folders_.size(), [&](Grade grade) {
      if (out_) write_feedback(grade, stems[grades.size()]);
      grades.push_back(std::move(grade));
      progress.show(grades.size());
    });
    for (const std::string& folder : folders_)
      pool.submit([&] { return grade_submission(folder, jdk, options_); });
    pool.drain();
    return grades;
  }

  std::vector<std::string> folders_;
  std::optional<std::string> csv_;
  std::optional<std::string> out_;
  std::vector<std::string> cases_;
  std::optional<std::int64_t> seed_;
  int jobs_ = 1;
  GradeOptions options_;
};

}  // namespace

CommandEntry grade_command() {
  return {"grade", "Run and hunt over many Java submissions",
          "tiltcheck grade submissions/* --csv grades.csv --out feedback",
          std::make_unique<GradeCommand>()};
}

}  // namespace tiltcheck
