#include "harness/formats/read.h"

#include <fmt/format.h>

#include <utility>

#include "harness/base/ordered_pool.h"
#include "harness/base/text.h"
#include "harness/formats/cases/cases.h"
#include "harness/formats/formats.h"

namespace tiltcheck {
namespace {

// About 150 cases: enough to outweigh the cost of handing them to a thread.
constexpr std::size_t kPieceBytes = std::size_t{32} << 10;
// Enough to keep each thread busy while the caller deals with a result.
constexpr std::size_t kPiecesAheadPerJob = 4;

// Reads files one after another. Scenario files are cut into pieces, which a pool parses.
class FileReader {
 public:
  FileReader(const ReadOptions& options, const EntrySink& sink, const std::function<bool()>& wanted)
      : options_(options),
        sink_(sink),
        wanted_(wanted),
        pool_(options.jobs, kPiecesAheadPerJob * options.jobs,
              [this](Piece piece) { deliver(std::move(piece)); }) {}

  void read(const Source& open) {
    if (!wanted_()) return;
    std::optional<Diagnostic> problem;
    try {
      Input input = open();
      file_ = input.name();
      read_content(input);
    } catch (const BadFile& error) {
      problem = error.diagnostic();
    }
    submit_waiting(std::move(problem), true);
  }

  void finish() {
    pool_.drain();
    if (has_left_out_ && !has_delivered_) {
      throw BadInput(
          "there is no case, because these files have no test of a whole tilt or of a predicate; "
          "to test your project, run `tiltcheck check`");
    }
  }

 private:
  struct Piece {
    std::vector<Entry> entries;
    std::optional<std::string> ends_file;  // The file's name, if this is its last piece.
  };

  // Of the file whose entries are being delivered.
  struct Tally {
    std::size_t source = 0;
    std::int64_t scenarios = 0;
    bool has_entries = false;
    bool has_a_problem = false;
  };

  void read_content(Input& input) {
    const Format& format = detect_format(input, options_.purpose);
    if (&format == &kScenarioFormat) {
      yaml::for_each_document(input, [this](yaml::Document& document) {
        add(document);
        return wanted_();
      });
    } else {
      pool_.drain();  // The files before this one come first.
      format.read(input, options_, [this](Entry entry) { deliver(std::move(entry)); });
    }
  }

  void add(yaml::Document& document) {
    if (document.complete()) {
      waiting_bytes_ += document.text().size();
      waiting_.push_back(std::move(document));
      if (waiting_bytes_ >= kPieceBytes) submit_waiting({}, false);
      return;
    }
    // A long document reads on from the file as it is parsed, so it stays on this thread.
    submit_waiting({}, false);
    pool_.drain();
    read_scenario_document(document, file_, options_.purpose,
                           [this](Entry entry) { deliver(std::move(entry)); });
  }

  // `problem` comes after the documents that are waiting.
  void submit_waiting(std::optional<Diagnostic> problem, bool ends_file) {
    waiting_bytes_ = 0;
    pool_.submit([documents = std::exchange(waiting_, {}), file = file_, purpose = options_.purpose,
                  problem = std::move(problem), ends_file]() mutable {
      Piece piece;
      piece.entries.reserve(documents.size());
      const EntrySink keep = [&](Entry entry) { piece.entries.push_back(std::move(entry)); };
      for (yaml::Document& document : documents) {
        read_scenario_document(document, file, purpose, keep);
      }
      if (problem) keep({.problem = problem});
      if (ends_file) piece.ends_file = file;
      return piece;
    });
  }

  void deliver(Piece piece) {
    for (Entry& entry : piece.entries) deliver(std::move(entry));
    if (!piece.ends_file) return;
    if (!tally_.has_entries) deliver(Entry{.problem = no_case_found(*piece.ends_file)});
    // After a problem the count means little, as the wanted game may be in the unreadable part.
    if (options_.game > tally_.scenarios && !tally_.has_a_problem) {
      throw BadInput(fmt::format("there is no game {}: {} has {}", asserted(options_.game),
                                 *piece.ends_file, counted(tally_.scenarios, "game")));
    }
    tally_ = {.source = tally_.source + 1};
  }

  void deliver(Entry entry) {
    tally_.has_entries = true;
    if (entry.is_left_out && options_.on_note) {
      has_left_out_ = true;
      options_.on_note(asserted(entry.problem).file + ": " + asserted(entry.problem).message);
      return;
    }
    has_delivered_ = true;
    if (!entry.is_recording && options_.on_note) {
      for (const std::string& note : std::exchange(entry.notes, {})) options_.on_note(note);
    }
    entry.number = ++tally_.scenarios;
    if (!entry.scenario) {
      tally_.has_a_problem = true;
    } else if (options_.game && entry.number != options_.game) {
      return;
    }
    entry.source = tally_.source;
    if (wanted_()) sink_(std::move(entry));
  }

  const ReadOptions& options_;
  const EntrySink& sink_;
  const std::function<bool()>& wanted_;
  std::string file_;
  std::vector<yaml::Document> waiting_;
  std::size_t waiting_bytes_ = 0;
  Tally tally_;
  bool has_left_out_ = false;
  bool has_delivered_ = false;
  OrderedPool<Piece> pool_;
};

}  // namespace

void read_entries(std::span<const Source> sources, const ReadOptions& options,
                  const EntrySink& sink, const std::function<bool()>& wanted) {
  FileReader reader(options, sink, wanted);
  for (const Source& source : sources) reader.read(source);
  reader.finish();
}

std::vector<Entry> read_entries(const std::string& name, std::string_view bytes,
                                const ReadOptions& options) {
  std::vector<Entry> entries;
  const Source source = [&] { return Input::from_text(name, bytes); };
  read_entries({&source, 1}, options, [&](Entry entry) { entries.push_back(std::move(entry)); });
  return entries;
}

std::string read_for_editing(Input input) {
  detect_format(input, Purpose::kEdit);
  const std::string text = input.read_rest();
  return encoded(text, input.encoding());
}

}  // namespace tiltcheck
