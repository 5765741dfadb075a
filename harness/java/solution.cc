#include "harness/java/solution.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/formats/junit/java_text.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"
#include "harness/words/words.h"

namespace tiltcheck {
namespace {

// No source that a person wrote is this large.
constexpr std::uintmax_t kLargestSource = std::uintmax_t{4} << 20;

// A link can lead anywhere, even to the whole disk. So it is followed only if it is named as a
// part of the course's project is, and does not lead to a folder that holds it.
bool is_link_to_a_project(const std::string& link) {
  const std::string name = os::file_name(link);
  if (!name.starts_with("proj0") && !name.starts_with("game2048") && name != "src") return false;
  const std::string place = os::join_path(os::real_path(os::parent_path(link)), "");
  return !place.starts_with(os::join_path(os::real_path(link), ""));
}

// The regular files under `folder` whose names end so, sorted, outside hidden and system folders.
// Behind one link no other is followed, so there can be no loop.
std::vector<std::string> files_under(const std::string& folder, std::string_view ending,
                                     bool is_behind_a_link = false) {
  std::vector<std::string> files;
  // A folder that cannot be read counts as empty: the solution is usually elsewhere.
  for (const std::string& path : os::children_if_readable(folder)) {
    const std::string name = os::file_name(path);
    if (name.starts_with('.') || os::is_a_programs_own(name) || name == "node_modules") continue;
    const os::PathKind kind = os::kind_of(path);
    if (kind == os::PathKind::kFile && name.ends_with(ending)) files.push_back(path);
    if (kind != os::PathKind::kFolder) continue;
    const bool is_link = os::is_symlink(path);
    if (is_link && (is_behind_a_link || !is_link_to_a_project(path))) continue;
    add_all(files, files_under(path, ending, is_behind_a_link || is_link));
  }
  return files;
}

// The package that a source file declares, or nothing.
std::string package_of(std::string_view text) {
  const std::vector<std::string_view> tokens = java_tokens(text);
  if (tokens.empty() || tokens[0] != "package") return "";
  std::string name;
  for (std::size_t i = 1; i < tokens.size() && tokens[i] != ";"; ++i) name += tokens[i];
  // The name becomes a path, which must stay in the scratch folder, and which every system must
  // take.
  constexpr std::size_t kLongestName = 100;
  const auto is_plain = [](char c) {
    return is_part_of_a_word(c) || is_digit(c) || is_one_of(c, "._$");
  };
  const bool sound =
      !name.starts_with('.') && name.size() <= kLongestName && std::ranges::all_of(name, is_plain);
  return sound ? name : "";
}

// Nothing for a file that cannot be read as text; javac names it if it is missed.
std::optional<JavaSource> read_source(const std::string& path) {
  if (os::file_size(path) > kLargestSource) return {};
  try {
    const std::string text = with_replacements(os::open_input(path).read_rest());
    return JavaSource{path, package_of(text), text};
  } catch (const BadFile&) {
    return {};
  }
}

// Unlike os::parent_path(), this also gives the folder above ".".
std::string folder_above(const std::string& folder) {
  return os::normal_path(os::join_path(folder, ".."));
}

bool is_in_its_package_folder(const JavaSource& source) {
  const std::string folder = os::file_name(os::real_path(os::parent_path(source.path)));
  return source.package == folder || source.package.ends_with("." + folder);
}

bool is_game_logic(const JavaSource& source) { return os::file_stem(source.path) == "GameLogic"; }

bool is_under(const JavaSource& source, std::string_view folder) {
  return std::ranges::count(os::path_parts(os::real_path(source.path)), folder) > 0;
}

// The lower, the likelier to be the solution: first those under a proj0, then those that javac
// would find for their package, and then the least deep.
std::tuple<bool, bool, std::size_t> rank_of(const JavaSource& source) {
  const std::vector<std::string> parts = os::path_parts(source.path);
  const auto is_a_proj0 = [](const std::string& part) {
    return part == "proj0" || part == kHardModeFolder;
  };
  return {std::ranges::none_of(parts, is_a_proj0), !is_in_its_package_folder(source), parts.size()};
}

// How deep the file's project lies, whether or not the file is in the folders that the course has
// for it.
std::size_t depth_of_project(const JavaSource& source) {
  std::vector<std::string> folders =
      os::path_parts(os::parent_path(os::absolute_path(source.path)));
  if (is_in_its_package_folder(source) && !folders.empty()) folders.pop_back();
  for (const std::string_view usual :
       {std::string_view("src"), std::string_view("proj0"), kHardModeFolder}) {
    if (!folders.empty() && folders.back() == usual) folders.pop_back();
  }
  return folders.size();
}

// Whether they are the two versions of the project in one repository, of which a student does
// either.
bool are_both_modes(const JavaSource& a, const JavaSource& b) {
  if (!is_game_logic(a) || !is_game_logic(b)) return false;
  const std::string separated = replace_all(a.path, kHardModeFolder, "proj0");
  return a.path != b.path && separated == replace_all(b.path, kHardModeFolder, "proj0");
}

bool is_a_students_model(const std::optional<JavaSource>& model) {
  return model && !model->package.ends_with("game2048rendering");
}

// Every file under `folder` that a student of the 2048 project writes.
std::vector<JavaSource> students_files(const std::string& folder) {
  std::vector<JavaSource> files;
  for (const std::string& path : files_under(folder, ".java")) {
    const std::string stem = os::file_stem(path);
    std::optional<JavaSource> source =
        stem == "Model" || stem == "GameLogic" ? read_source(path) : std::nullopt;
    // Other projects of the course have a Model.java too.
    if (!source || (!contains(source->package, "2048") && !contains(source->text, "tilt")))
      continue;
    // From 2025, the Model is the course's own. Before that, a GameLogic is a student's helper
    // class.
    const std::string model_beside = os::join_path(os::parent_path(path), "Model.java");
    const bool is_the_students = stem == "Model" ? is_a_students_model(source)
                                                 : !is_a_students_model(read_source(model_beside));
    if (is_the_students) files.push_back(std::move(*source));
  }
  return files;
}

JavaSource choose_file(const std::string& folder, const Edition* demanded,
                       std::vector<Message>& notes) {
  for (const std::string& path : files_under(folder, ".java")) {
    const std::string stem = os::file_stem(path);
    if ((stem == "Model" || stem == "GameLogic") && os::file_size(path) > kLargestSource)
      throw StartError(say("java.too_large", {{"file", path}}));
  }
  std::vector<JavaSource> files = students_files(folder);
  if (files.empty()) throw StartError(say("java.none_in_folder", {{"folder", folder}}));
  if (demanded != nullptr) {
    const std::string name(student_class_of(*demanded));
    std::erase_if(files, [&](const JavaSource& file) { return os::file_stem(file.path) != name; });
    if (files.empty())
      throw StartError(say("java.other_class",
                           {{"edition", demanded->name}, {"name", name}, {"folder", folder}}));
  }
  std::ranges::stable_sort(files, {}, rank_of);

  if (files.size() > 1 && are_both_modes(files[0], files[1])) {
    const bool prefers_second = demanded != nullptr
                                    ? demanded->has_helpers != is_under(files[1], kHardModeFolder)
                                    : amount_of_work(files[1]) > amount_of_work(files[0]);
    if (prefers_second) std::swap(files[0], files[1]);
    if (amount_of_work(files[1]) > 0) {
      notes.push_back({"java.other_mode", {{"file", files[1].path}}});
    }
    files.erase(files.begin() + 1);
  }

  // An exact copy, such as one in a build folder, is no rival.
  const auto rival = std::ranges::find_if(
      files, [&](const JavaSource& file) { return file.text != files[0].text; });
  if (rival == files.end()) return files[0];
  // A better place within a project does not make up for a project that is put away in a folder
  // such as `old`.
  for (const JavaSource& other : files) {
    const bool is_nearer =
        depth_of_project(other) < depth_of_project(files[0]) && other.package == files[0].package;
    if (other.text != files[0].text && (is_nearer || rank_of(other) == rank_of(files[0])))
      throw StartError(say("java.several", {{"one", files[0].path}, {"other", other.path}}));
  }
  notes.push_back({"java.chosen", {{"file", files[0].path}, {"other", rival->path}}});
  return files[0];
}

// `project` is the folder that holds `src`.
void recognise_game_logic(const std::string& project, Solution& solution) {
  const JavaSource& source = solution.sources[0];
  solution.is_untouched = amount_of_work(source) == 0;
  if (solution.edition != nullptr) return;
  const std::vector<std::string_view> tokens = java_tokens(source.text);
  const auto names = [&](std::string_view method) {
    return std::ranges::count(tokens, method) > 0;
  };
  const std::string hard_mode = os::join_path(folder_above(project), std::string(kHardModeFolder));
  solution.edition = edition_with({.is_in_hard_mode_folder = is_under(source, kHardModeFolder),
                                   .has_hard_mode_beside_it = os::is_a_folder(hard_mode),
                                   .names_a_helper = names("moveTileUpAsFarAsPossible"),
                                   .has_tests_of_the_helpers = os::is_a_file(
                                       os::join_path(project, std::string(kTestOfAHelper))),
                                   .text = source.text});
  solution.edition_is_a_guess = solution.edition == nullptr;
  if (solution.edition_is_a_guess) solution.edition = &likeliest_game_logic_edition();
}

std::vector<RecognitionRule> rules_for_model(const std::string& project, const JavaSource& model) {
  ModelSigns signs = {.text = model.text, .project_has = [&](const std::string& path) {
                        return os::is_a_file(os::join_path(project, path));
                      }};
  for (const std::string_view token : java_tokens(model.text)) signs.code += token;
  return recognition_rules_for(signs);
}

// From 2025, the course's Model and its GUI need a library that no project folder holds.
bool is_of_the_courses_gui(const JavaSource& source) {
  const std::string stem = os::file_stem(source.path);
  return source.package.ends_with("game2048rendering") && stem != "Side" && stem != "Board" &&
         stem != "Tile";
}

bool has_child(const std::string& folder, const std::string& name) {
  return os::kind_of(os::join_path(folder, name)) != os::PathKind::kMissing;
}

}  // namespace

void require_folder(const std::string& folder) {
  const os::PathKind kind = os::kind_of(folder);
  if (kind == os::PathKind::kMissing) throw BadInput(say("java.no_folder", {{"folder", folder}}));
  if (kind != os::PathKind::kFolder) throw BadInput(say("java.not_a_folder", {{"folder", folder}}));
}

bool holds_a_solution(const std::string& folder) { return !students_files(folder).empty(); }

std::optional<std::string> project_around(const std::string& folder) {
  // The top is the repository's root or, in a download that has no `.git`, the folder above proj0.
  std::vector<std::string> folders = {folder};
  const auto is_top = [](const std::string& path) {
    return has_child(path, ".git") || has_child(path, "proj0") ||
           has_child(path, std::string(kHardModeFolder));
  };
  for (std::size_t depth = os::path_parts(os::real_path(folder)).size();
       depth > 0 && !is_top(folders.back()); --depth) {
    folders.push_back(folder_above(folders.back()));
  }
  // With no top, the folders above are not the student's project, and may be the whole disk.
  if (!is_top(folders.back())) folders.resize(1);

  std::optional<std::string> untouched;
  for (const std::string& candidate : folders) {
    const std::vector<JavaSource> files = students_files(candidate);
    if (files.empty()) continue;
    // A student in one mode's folder may have done the other.
    const auto is_untouched = [](const JavaSource& file) {
      return is_game_logic(file) && amount_of_work(file) == 0;
    };
    if (!std::ranges::all_of(files, is_untouched)) return candidate;
    if (!untouched) untouched = candidate;
  }
  return untouched;
}

Solution find_solution(const std::string& folder, const Edition* demanded) {
  require_folder(folder);
  Solution solution{.edition = demanded};
  solution.sources.push_back(choose_file(folder, demanded, solution.notes));
  const std::string own_name = os::file_name(solution.sources[0].path);
  const bool has_game_logic = is_game_logic(solution.sources[0]);
  const std::string model_folder = os::parent_path(solution.sources[0].path);

  // Other packages are siblings, but only of a folder that is named for its package: beside a flat
  // submission are other people's.
  std::string root =
      is_in_its_package_folder(solution.sources[0]) ? folder_above(model_folder) : model_folder;
  std::vector<std::string> paths = files_under(root, ".java");
  // Of two files for one class, the one beside the student's file is used.
  std::stable_partition(paths.begin(), paths.end(), [&](const std::string& path) {
    return os::is_same_file(os::parent_path(path), model_folder);
  });
  for (const std::string& path : paths) {
    std::optional<JavaSource> source =
        os::file_name(path) == own_name ? std::nullopt : read_source(path);
    if (source && !(has_game_logic && is_of_the_courses_gui(*source)))
      solution.sources.push_back(std::move(*source));
  }

  // The course's jars are beside `src`, or failing that somewhere in the repository.
  if (os::file_name(os::real_path(root)) == "src") root = folder_above(root);
  if (has_game_logic) {
    recognise_game_logic(root, solution);
  } else {
    solution.rules = rules_for_model(root, solution.sources[0]);
  }
  solution.jars = files_under(root, ".jar");
  if (solution.jars.empty()) solution.jars = files_under(folder, ".jar");
  return solution;
}

Solution own_file_with(const Solution& skeleton, const std::string& folder) {
  TILTCHECK_ASSERT(skeleton.edition != nullptr);
  require_folder(folder);
  Solution solution = skeleton;
  solution.notes.clear();
  solution.sources[0] = choose_file(folder, skeleton.edition, solution.notes);
  const JavaSource& own = solution.sources[0];
  if (own.package != skeleton.sources[0].package) {
    throw StartError(
        say("java.other_package", {{"file", own.path}, {"package", skeleton.sources[0].package}}));
  }
  solution.takes_only_own_file = true;
  return solution;
}

void keep_inside(const std::string& folder, Solution& solution) {
  std::string top = os::real_path(folder);
  // The user has named one of the course's packages, and the others are beside it.
  if (os::file_name(top).starts_with("game2048")) top = os::parent_path(top);
  const auto is_outside = [&](const std::string& path) {
    return !os::real_path(path).starts_with(os::join_path(top, ""));
  };
  if (is_outside(solution.sources[0].path)) {
    throw StartError(say("java.link_outside", {{"file", solution.sources[0].path}}));
  }
  if (solution.takes_only_own_file) return;
  std::erase_if(solution.sources,
                [&](const JavaSource& source) { return is_outside(source.path); });
  std::erase_if(solution.jars, is_outside);
}

}  // namespace tiltcheck
