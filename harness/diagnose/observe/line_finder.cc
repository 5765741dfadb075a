#include "harness/diagnose/observe/line_finder.h"

#include <future>
#include <thread>
#include <utility>

#include "harness/base/text.h"
#include "harness/diagnose/observe/observer.h"
#include "harness/diagnose/observe/wrong_run.h"

namespace tiltcheck {
namespace {

// The observed copy ends an endless loop by itself, so only code that waits can reach this.
constexpr Seconds kTimeout = 10;

struct StartedCopy {
  explicit StartedCopy(const ObservedCopy& built)
      : sites(built.site_table, built.files), observer(built.launch, sites, kTimeout) {}

  SiteTable sites;
  Observer observer;
};

class ObservingLineFinder final : public LineFinder {
 public:
  explicit ObservingLineFinder(const Subject& subject) : subject_(subject) {}
  ~ObservingLineFinder() override;

  void prepare() override;
  void add_lines(Examination& examination) override;

 private:
  Observation observation_of(const WrongRun& wrong);

  const Subject& subject_;
  std::future<std::unique_ptr<StartedCopy>> building_;
  std::unique_ptr<StartedCopy> copy_;  // Null until it is built, and if it cannot be.
  Message why_no_copy_ = {"unobserved.no_copy"};
  std::promise<void> is_finished_;
  std::thread builder_;
};

ObservingLineFinder::~ObservingLineFinder() {
  if (!builder_.joinable()) return;
  if (building_.valid()) copy_ = building_.get();
  copy_.reset();
  is_finished_.set_value();
  builder_.join();
}

void ObservingLineFinder::prepare() {
  if (subject_.traits().file.empty() || builder_.joinable()) return;
  std::promise<std::unique_ptr<StartedCopy>> built;
  building_ = built.get_future();
  builder_ = std::thread(
      [this, result = std::move(built), finished = is_finished_.get_future()]() mutable {
        std::unique_ptr<StartedCopy> copy;
        try {
          copy = std::make_unique<StartedCopy>(subject_.build_observed_copy());
          copy->observer.start();
        } catch (const SystemError& error) {
          copy.reset();
          std::string_view message = error.what();
          why_no_copy_ = {"unobserved.machine", {{"cause", take_until(message, '\n')}}};
        } catch (const Error&) {
          copy.reset();  // javac's messages would be about lines that the student did not write.
        }
        result.set_value(std::move(copy));
        // A child process may be killed when the thread that started it ends, so this thread must
        // last as long as the copy is in use.
        finished.wait();
      });
}

Observation ObservingLineFinder::observation_of(const WrongRun& wrong) {
  prepare();
  if (building_.valid()) copy_ = building_.get();
  return copy_ ? copy_->observer.observe(wrong) : unobserved(why_no_copy_);
}

void ObservingLineFinder::add_lines(Examination& examination) {
  if (examination.file.empty() || examination.edition == nullptr) return;
  for (Finding& finding : examination.findings) {
    const WrongStep* step = finding.step();
    // If it is the case that disagrees with the rules, no line of the code is to blame.
    const bool ran_wrongly = step != nullptr ? symptom_of(step->first()) != Symptom::kNone
                                             : finding.helper_call() != nullptr;
    // The facts are about moves and answers, and a constructor has neither.
    if (!ran_wrongly || finding.task == Task::kConstructors) continue;
    WrongRun wrong = step != nullptr ? wrong_run_of(*step, *examination.edition)
                                     : wrong_run_of(*finding.helper_call(), *examination.edition);
    wrong.helper_has_passed = examination.is_done(Task::kMoveTileUp);
    wrong.north_has_passed = examination.is_done(Task::kTiltNorth);
    finding.lines = observation_of(wrong);
  }
}

}  // namespace

std::unique_ptr<LineFinder> make_line_finder(const Subject& subject) {
  return std::make_unique<ObservingLineFinder>(subject);
}

}  // namespace tiltcheck
