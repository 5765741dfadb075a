#pragma once

#include <functional>
#include <list>
#include <string>
#include <vector>

#include "harness/app/options.h"
#include "harness/console/console.h"
#include "harness/examine/examine.h"
#include "harness/os/output.h"
#include "harness/report/formats.h"
#include "harness/report/report.h"

namespace tiltcheck {

struct ReportOptions {
  std::vector<std::string> requests;  // Each is FORMAT or FORMAT=FILE.
  ColorChoice color = ColorChoice::kAuto;
  bool side_by_side = false;
};

// How much a command's results hold, which decides the formats that it has. Each includes the one
// before it.
enum class Content : std::uint8_t { kResults, kFaults, kTasks };

// The reports of one command, each open on its own file or stream. They are opened before any work
// is done, so that a bad path costs no time, and whatever stops the work can still be reported.
class Outputs {
 public:
  using ReportMaker = std::function<std::unique_ptr<Report>(Sink&)>;

  struct Wanted {
    ReportOptions options;
    TextMaker make_text;
    Content content = Content::kResults;
    TextSettings text;                // Its style is filled in from the options.
    std::vector<std::string> inputs;  // No output may replace one of these.
    SubjectOptions subject;           // Nor a file of this.
    // The paths of the command's own flags, such as `--csv`. Each is left as it is if its report
    // writes nothing, or if the work is stopped.
    std::vector<std::pair<std::optional<std::string>, ReportMaker>> extra_files;
    // The file of `--out`. The cases that this report writes are added to it.
    std::optional<std::string> cases_file;
    ReportMaker make_cases = make_kept_cases;
  };

  // The command's text goes to standard output, unless something else does. Throws BadInput for a
  // bad request, and SystemError for a file that cannot be written.
  explicit Outputs(const Wanted& wanted);

  // Runs `work`, and then finishes every report. An Error that stops the work becomes its last
  // result. Returns the exit status that the work gives, or that the error calls for.
  ExitStatus report_on(const std::function<ExitStatus(ReportSet&)>& work);

 private:
  std::list<os::Output> report_files_;
  std::list<os::Output> extra_files_;
  std::optional<std::string> cases_file_;
  StringSink new_cases_;
  ReportSet reports_;
};

// Throws unless cases could be added to the file now, which need not exist yet.
void require_a_file_of_cases(const std::string& path);
// Adds them in the file's own shape. Throws BadFile, BadInput or SystemError.
void add_cases(const std::string& path, std::vector<Scenario> cases, bool skips_those_it_has);

// These give `reports` each case and problem as it comes, and each note about a file.
Listener results_into(ReportSet& reports);
std::function<void(const std::string&)> notes_into(ReportSet& reports);

// Gives `reports` the examination, and returns the exit status of its verdict.
ExitStatus conclude(Examination examination, ReportSet& reports);

}  // namespace tiltcheck
