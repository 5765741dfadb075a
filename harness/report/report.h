#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/base/output.h"
#include "harness/faults/diagnosis.h"

namespace tiltcheck {

// How far a replay got.
struct Reached {
  std::size_t moves = 0;
  Game game;
};

struct CaseResult {
  std::string file;
  int line = 0;
  std::string name;
  Status status = Status::kPassed;
  std::string message;
  std::shared_ptr<const Failure> failure;
  std::optional<Reached> reached;

  static CaseResult of(const Scenario& scenario, const Verdict& verdict);
  static CaseResult of(const Diagnostic& diagnostic);
};

struct Summary {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t skipped = 0;
  std::size_t errors = 0;
  std::vector<std::string> notes;
  std::vector<Diagnosis> diagnoses;

  void count(Status status);
  // "3 passed, 1 failed", then the skipped and the errors if there are any.
  std::string counts() const;
  Exit exit_status() const;
};

// One format of results.
class Report {
 public:
  virtual ~Report() = default;

  virtual void add(const CaseResult& result) = 0;
  virtual void finish(const Summary& summary) = 0;
};

using ReportFactory = std::function<std::unique_ptr<Report>(Output&)>;

std::unique_ptr<Report> make_json_report(Output& output);
std::unique_ptr<Report> make_junit_report(Output& output);
std::unique_ptr<Report> make_tap_report(Output& output);

// The reports that the user asked for, each on its own output.
class Reports final : public Report {
 public:
  // Each request is FORMAT or FORMAT=FILE. Text goes to standard output unless another format does.
  // Throws Error for a bad request, or a file that cannot be written or is one of `inputs`.
  Reports(std::vector<std::string> requests, const ReportFactory& make_text_report,
          std::span<const std::string> inputs = {});

  void add(const CaseResult& result) override;
  void finish(const Summary& summary) override;

 private:
  std::list<Output> outputs_;
  std::vector<std::unique_ptr<Report>> reports_;
  bool shows_text_ = false;
};

}  // namespace tiltcheck
