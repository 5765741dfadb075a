#include "harness/scenario/corpus.h"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <utility>

#include "harness/base/ordered_pool.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

namespace fs = std::filesystem;

// Cuts files into pieces for a pool to parse.
class ParallelReader {
 public:
  ParallelReader(Purpose purpose, int jobs, const EntrySink& sink,
                 const std::function<bool()>& wanted)
      : purpose_(purpose),
        sink_(sink),
        wanted_(wanted),
        pool_(jobs, std::size_t{4} * jobs, [this](Piece piece) { deliver(std::move(piece)); }) {}

  void read(const std::function<Input()>& open) {
    if (!wanted_()) return;
    std::optional<Diagnostic> error;
    try {
      Input input = open();
      file_ = input.name();
      yaml::Splitter splitter(input);
      while (std::optional<yaml::Document> document = splitter.next()) {
        if (!wanted_()) return;
        add(std::move(*document));
      }
    } catch (const InputError& failure) {
      error = failure.diagnostic();
    }
    submit(std::move(error), true);
  }

  void finish() { pool_.drain(); }

 private:
  static constexpr std::size_t kPieceBytes = std::size_t{32} << 10;

  struct Piece {
    std::vector<Entry> entries;
    std::optional<std::string> ends_file;
  };

  void add(yaml::Document document) {
    if (document.complete()) {
      waiting_bytes_ += document.text().size();
      waiting_.push_back(std::move(document));
      if (waiting_bytes_ >= kPieceBytes) submit({}, false);
      return;
    }
    submit({}, false);
    pool_.drain();
    read_document(document, file_, purpose_, [this](Entry entry) { deliver(std::move(entry)); });
  }

  void submit(std::optional<Diagnostic> error, bool ends_file) {
    waiting_bytes_ = 0;
    pool_.submit([documents = std::exchange(waiting_, {}), file = file_, purpose = purpose_,
                  error = std::move(error), ends_file]() mutable {
      Piece piece;
      piece.entries.reserve(documents.size());
      const EntrySink keep = [&](Entry entry) { piece.entries.push_back(std::move(entry)); };
      for (yaml::Document& document : documents) read_document(document, file, purpose, keep);
      if (error) keep(*error);
      if (ends_file) piece.ends_file = file;
      return piece;
    });
  }

  void deliver(Piece piece) {
    for (Entry& entry : piece.entries) deliver(std::move(entry));
    if (!piece.ends_file) return;
    if (!file_has_entries_) deliver(no_case_found(*piece.ends_file));
    file_has_entries_ = false;
  }

  void deliver(Entry entry) {
    file_has_entries_ = true;
    if (wanted_()) sink_(std::move(entry));
  }

  Purpose purpose_;
  const EntrySink& sink_;
  const std::function<bool()>& wanted_;
  std::string file_;
  std::vector<yaml::Document> waiting_;
  std::size_t waiting_bytes_ = 0;
  bool file_has_entries_ = false;
  OrderedPool<Piece> pool_;
};

}  // namespace

Corpus::Corpus(std::span<const EmbeddedFile> files) : embedded_(files) {}

Corpus::Corpus(std::span<const std::string> paths) {
  for (const std::string& path : paths) {
    std::error_code error;
    if (path == "-" || !fs::is_directory(path, error)) {
      files_.push_back({path});
      continue;
    }
    const std::size_t before = files_.size();
    std::vector<std::string> ancestors;
    add_folder(path, ancestors);
    if (files_.size() == before)
      files_.push_back({path, "no .yaml or .yml file is in this folder"});
  }
}

void Corpus::add_folder(const std::string& folder, std::vector<std::string>& ancestors) {
  std::error_code error;
  const std::string real = fs::canonical(folder, error);
  if (std::ranges::count(ancestors, real) > 0) {
    files_.push_back({folder, "a symlink loop: this leads back to a folder that holds it"});
    return;
  }
  std::vector<fs::path> children;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    children.push_back(it->path());
  }
  if (error) files_.push_back({folder, "cannot read the folder: " + error.message()});
  std::ranges::sort(children);

  ancestors.push_back(real);
  for (const fs::path& child : children) {
    const std::string extension = lowercase(child.extension().string());
    if (fs::is_directory(child, error)) {
      add_folder(child, ancestors);
    } else if (error == std::errc::too_many_symbolic_link_levels) {
      files_.push_back({child, "a symlink loop: this leads back to itself"});
    } else if (extension == ".yaml" || extension == ".yml") {
      files_.push_back({child, fs::is_other(child, error) ? "this is not a regular file" : ""});
    }
  }
  ancestors.pop_back();
}

std::vector<std::string> Corpus::paths() const {
  std::vector<std::string> result;
  for (const File& file : files_) {
    if (file.problem.empty()) result.push_back(file.path);
  }
  return result;
}

std::vector<Diagnostic> Corpus::problems() const {
  std::vector<Diagnostic> result;
  for (const File& file : files_) {
    if (!file.problem.empty()) result.push_back({file.path, {}, file.problem});
  }
  return result;
}

void Corpus::read(Purpose purpose, int jobs, const EntrySink& sink,
                  const std::function<bool()>& wanted) const {
  ParallelReader reader(purpose, jobs, sink, wanted);
  for (const EmbeddedFile& file : embedded_) {
    reader.read([&] { return Input::from_text(std::string(file.path), file.text); });
  }
  for (const File& file : files_) {
    reader.read([&] {
      if (!file.problem.empty()) throw InputError({file.path, {}, file.problem});
      return Input::open(file.path);
    });
  }
  reader.finish();
}

}  // namespace tiltcheck
