#include "harness/java/solution.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "harness/base/input.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestSource = std::uintmax_t{4} << 20;

// The regular files under `folder` with that extension, sorted, outside hidden and system folders.
std::vector<fs::path> files_under(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator
           it(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && it != end; it.increment(error)) {
    const std::string name = it->path().filename();
    std::error_code ignored;
    if (name.starts_with('.') || name == "__MACOSX" || name == "node_modules") {
      it.disable_recursion_pending();
    } else if (name.ends_with(extension) && it->is_regular_file(ignored)) {
      files.push_back(it->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

std::string package_of(std::string_view text) {
  while (!(text = trim(text)).empty() && text[0] == '/') {
    const std::string_view end = text.starts_with("/*") ? "*/" : "\n";
    text.remove_prefix(std::min(text.size() - end.size(), text.find(end, 2)) + end.size());
  }
  if (!text.starts_with("package")) return "";
  std::string name(trim(take_until(text, ';').substr(7)));
  // The name becomes a path, which must stay in the scratch folder.
  const bool sound = !name.starts_with('.') && name.find_first_of("/\t\n") == kNowhere;
  return sound ? name : "";
}

// Nothing for a file that cannot be read as text; javac names it if it is missed.
std::optional<JavaSource> read_source(const fs::path& path) {
  std::error_code error;
  if (fs::file_size(path, error) > kLargestSource) return {};
  try {
    std::string text = Input::open(path).read_rest();
    // GBK and the like are in comments and strings, where any reading of the bytes will compile.
    if (find_invalid_utf8(text) != kNowhere) text = latin1_to_utf8(text);
    return JavaSource{path, package_of(text), text};
  } catch (const InputError&) {
    return {};
  }
}

fs::path parent_of(const fs::path& folder) { return (folder / "..").lexically_normal(); }

// The lower, the likelier to be the solution.
std::pair<bool, std::ptrdiff_t> rank_of(const JavaSource& model) {
  return {std::ranges::count(model.path, fs::path("proj0")) == 0,
          std::distance(model.path.begin(), model.path.end())};
}

JavaSource find_model(const fs::path& folder, std::vector<std::string>& notes) {
  std::vector<JavaSource> models;
  for (const fs::path& path : files_under(folder, "Model.java")) {
    std::optional<JavaSource> source = path.stem() == "Model" ? read_source(path) : std::nullopt;
    if (source && (contains(source->package, "2048") || contains(source->text, "tilt"))) {
      models.push_back(std::move(*source));
    }
  }
  if (models.empty())
    throw Error("no Model.java of the 2048 project is in " + folder.string(), Exit::kNoSubject);
  std::ranges::stable_sort(models, {}, rank_of);
  const auto rival =
      std::ranges::find_if(models, [&](const JavaSource& m) { return m.text != models[0].text; });
  if (rival == models.end()) return models[0];
  if (rank_of(*rival) == rank_of(models[0])) {
    throw Error(
        fmt::format("there are several solutions, such as {} and {}; name the folder of one",
                    models[0].path.string(), rival->path.string()),
        Exit::kNoSubject);
  }
  notes.push_back(fmt::format("testing {}, not {}", models[0].path.string(), rival->path.string()));
  return models[0];
}

}  // namespace

Solution find_solution(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_directory(folder, error)) {
    throw Error(
        fmt::format("{}: {}", folder.string(), error ? error.message() : "this is not a folder"));
  }
  Solution solution;
  solution.sources.push_back(find_model(folder, solution.notes));
  const fs::path model = solution.sources[0].path;

  // Other packages are siblings, but only of a folder that is named for its package: beside a flat
  // submission are other people's.
  fs::path root = model.parent_path();
  const std::string package_folder = fs::weakly_canonical(root, error).filename();
  if (solution.sources[0].package.ends_with(package_folder)) root = parent_of(root);
  std::vector<fs::path> paths = files_under(root, ".java");
  std::stable_partition(paths.begin(), paths.end(), [&](const fs::path& path) {
    return fs::equivalent(path.parent_path(), model.parent_path(), error);
  });
  for (const fs::path& path : paths) {
    if (path.filename() == "Model.java") continue;
    if (std::optional<JavaSource> source = read_source(path))
      solution.sources.push_back(std::move(*source));
  }

  if (fs::weakly_canonical(root, error).filename() == "src") root = parent_of(root);
  for (const fs::path& place : {root, folder}) {
    if (solution.jars.empty()) solution.jars = files_under(place, ".jar");
  }
  return solution;
}

}  // namespace tiltcheck
