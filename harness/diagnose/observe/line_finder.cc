#include "harness/diagnose/observe/line_finder.h"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

#include "harness/base/text.h"
#include "harness/diagnose/observe/edit_search.h"
#include "harness/diagnose/observe/observer.h"

namespace tiltcheck {
namespace {

// Each search takes its time, and a student fixes the first faults first.
constexpr int kMostSearches = 3;

// A rewritten copy that is built and started on a thread of its own.
class BackgroundCopy {
 public:
  BackgroundCopy(const Subject& subject, Rewriting kind) {
    std::promise<void> started;
    is_started_ = started.get_future();
    thread_ = std::thread([this, &subject, kind, result = std::move(started),
                           finished = is_finished_.get_future()]() mutable {
      start(subject, kind);
      result.set_value();
      // A child process may be killed when the thread that started it ends, so this thread must
      // last as long as the copy is in use.
      finished.wait();
    });
  }
  BackgroundCopy(const BackgroundCopy&) = delete;
  BackgroundCopy& operator=(const BackgroundCopy&) = delete;
  ~BackgroundCopy() {
    is_started_.wait();
    process_.reset();
    is_finished_.set_value();
    thread_.join();
  }

  // Waits for it. Null if it cannot be built or started. The rest require that this was called.
  CopyProcess* process() {
    is_started_.wait();
    return process_.get();
  }
  const RewrittenCopy& built() const { return built_; }
  const Message& trouble() const { return trouble_; }

 private:
  void start(const Subject& subject, Rewriting kind) {
    try {
      built_ = subject.build_copy(kind);
      auto started = std::make_unique<CopyProcess>(built_.launch);
      started->start();
      process_ = std::move(started);
    } catch (const SystemError& error) {
      std::string_view message = error.what();
      trouble_ = {"unobserved.machine", {{"cause", take_until(message, '\n')}}};
    } catch (const Error&) {
      // javac's messages would be about lines that the student did not write.
      trouble_ = {"unobserved.no_copy"};
    }
  }

  RewrittenCopy built_;
  std::unique_ptr<CopyProcess> process_;
  Message trouble_;
  std::future<void> is_started_;
  std::promise<void> is_finished_;
  std::thread thread_;
};

// Whether some line of the code is to blame. None is, if a case disagrees with the rules. And the
// facts are about moves and answers, which a constructor has neither of.
bool has_lines(const Finding& finding) {
  const WrongStep* step = finding.step();
  const bool ran_wrongly = step != nullptr ? symptom_of(step->first()) != Symptom::kNone
                                           : finding.helper_call() != nullptr;
  return ran_wrongly && finding.task != Task::kConstructors;
}

// Puts the places that a repair shows before those that the facts suggest.
void add_places(std::vector<Place> proved, bool is_whole, Observation& observation) {
  for (Place& place : observation.places) {
    const auto is_its_line = [&](const Place& it) { return it.line.link() == place.line.link(); };
    if (!is_whole && proved.size() < Observation::kMostPlaces &&
        std::ranges::none_of(proved, is_its_line))
      proved.push_back(std::move(place));
  }
  observation.places = std::move(proved);
}

class ObservingLineFinder final : public LineFinder {
 public:
  explicit ObservingLineFinder(const Subject& subject) : subject_(subject) {}

  void prepare() override {
    if (subject_.traits().file.empty() || observed_) return;
    observed_ = std::make_unique<BackgroundCopy>(subject_, Rewriting::kObserved);
    edited_ = std::make_unique<BackgroundCopy>(subject_, Rewriting::kEdited);
  }

  void add_lines(Examination& examination, const Failures& failures, const Scope& scope) override {
    if (examination.file.empty() || examination.edition == nullptr) return;
    int searches = 0;
    for (Finding& finding : examination.findings) {
      if (!has_lines(finding)) continue;
      prepare();
      WrongRun wrong = finding.step() != nullptr
                           ? wrong_run_of(*finding.step(), *examination.edition)
                           : wrong_run_of(*finding.helper_call(), *examination.edition);
      wrong.helper_has_passed = examination.is_done(Task::kMoveTileUp);
      wrong.north_has_passed = examination.is_done(Task::kTiltNorth);
      const bool searches_too = ++searches <= kMostSearches && finding.task < Task::kFirstOfCases;
      const std::vector<Script> task =
          searches_too || !wrong.repeats_alone
              ? scripts_of_the_task(finding, examination, failures, scope, subject_.traits())
              : std::vector<Script>();
      // No line is wrong in code that only lacks a step, unless an edit proves it.
      Observation& seen =
          finding.lines.emplace(finding.progress ? Observation() : observation_of(wrong, task));
      if (searches_too) add_proof(finding, wrong.script, task, seen);
    }
  }

 private:
  Observation observation_of(const WrongRun& wrong, std::span<const Script> task) {
    CopyProcess* copy = observed_->process();
    if (copy == nullptr) return unobserved(observed_->trouble());
    return observe(wrong, task, *copy,
                   SiteTable(observed_->built().table, observed_->built().files));
  }

  void add_proof(const Finding& finding, const Script& shown, std::span<const Script> task,
                 Observation& seen) {
    CopyProcess* copy = edited_->process();
    if (copy == nullptr) return;
    const std::vector<SmallEdit> edits = edits_of(edited_->built());
    const Repair repair = search_for_a_repair(shown, task, edits, seen.places, *copy);
    std::vector<Place> proved = places_of(repair, finding.task.has_value());
    if (!finding.progress || std::ranges::any_of(proved, &Place::is_confirmed))
      add_places(std::move(proved), repair.passes_the_task, seen);
  }

  const Subject& subject_;
  std::unique_ptr<BackgroundCopy> observed_;
  std::unique_ptr<BackgroundCopy> edited_;
};

}  // namespace

std::unique_ptr<LineFinder> make_line_finder(const Subject& subject) {
  return std::make_unique<ObservingLineFinder>(subject);
}

}  // namespace tiltcheck
