#include "harness/os/output.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <exception>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/os/environment.h"
#include "harness/os/paths.h"

namespace tiltcheck::os {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;

// The files that an Output is to replace, so that no two are given the same.
std::mutex targets_mutex;
std::set<std::string> targets;

// The standard stream that a path such as /dev/stdout stands for, if it is such a path.
std::optional<Stream> stream_named(const std::string& path) {
  if (path == "/dev/stdin") return Stream::kInput;
  if (path == "/dev/stdout") return Stream::kOutput;
  if (path == "/dev/stderr") return Stream::kError;
  return {};
}

// Ignores a failure, since a destructor or an interrupt has no way to report one.
void remove_quietly(const std::string& path) noexcept {
  try {
    remove_file(path);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
  }
}

void lock_or_refuse(File& file, const std::string& path) {
  if (file.try_lock()) return;
  throw BadInput(path +
                 " is in use: tiltcheck is recording a game in it; wait until that has ended");
}

File open_for_growing(const std::string& path, const Permit& permit) {
  require_replaceable(path, permit);
  return File::open_to_append(path);
}

// A file that is missing, or that cannot be read as an input, counts as empty.
std::size_t hash_of(const std::string& path) {
  return std::hash<std::string>()(file_size(path) <= Input::kMaxBytes ? read_if_readable(path)
                                                                      : "");
}

// The outputs are opened before a solution is looked for, and it may lie outside the folder that
// was named. So it is the name that must tell.
bool is_of_a_kind_that_people_write(const std::string& path) {
  constexpr std::array<std::string_view, 10> kEndings = {".java", ".jar", ".yaml", ".yml", ".py",
                                                         ".js",   ".c",   ".cc",   ".cpp", ".h"};
  return std::ranges::count(kEndings, file_extension(real_path(path))) > 0;
}

}  // namespace

Permit Permit::to_edit(const std::string& path) { return {To::kEdit, {}, hash_of(path)}; }

void require_replaceable(const std::string& path, const Permit& permit) {
  if (is_a_stream(path)) return;
  if (permit.to == Permit::To::kEdit && hash_of(path) != permit.hash_of_the_file)
    throw BadInput(
        path +
        " was changed while tiltcheck worked on it, so it was left alone; run the command again");
  if (!is_a_file(path)) return;
  for (const std::string& input : permit.inputs) {
    if (input == "-" ? File::standard(Stream::kInput).is_at(path) : is_same_file(path, input))
      throw BadInput(path + " is an input; write the output to another file");
  }
  if (file_size(path) == 0) return;
  if (permit.to == Permit::To::kCreate)
    throw BadInput(path + " exists; choose another name, or add --overwrite");
  if (permit.to == Permit::To::kReport && is_of_a_kind_that_people_write(path))
    throw BadInput(
        path +
        " may hold code or cases, so no report replaces it; write the output to another file");
}

Output::Output(const std::string& path, Permit permit)
    : path_(path), permit_(std::move(permit)), file_(open()), is_terminal_(file_.is_terminal()) {
  if (!target_.empty()) lost_attributes_ = file_.take_attributes_of(target_);
}

Output::~Output() {
  if (!temporary_.empty()) remove_quietly(temporary_);
  if (target_.empty()) {
    // A command that is stopped by an error still shows what it had written until then.
    try {
      flush();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): that error is the one shown.
    }
  }
  const std::scoped_lock lock(targets_mutex);
  targets.erase(target_);
}

File Output::open() {
  if (path_ == "-") return File::standard(Stream::kOutput);
  // Such a path leads to a regular file when the stream is redirected; that must not be replaced.
  if (const std::optional<Stream> stream = stream_named(path_)) return File::standard(*stream);
  require_replaceable(path_, permit_);
  const PathKind kind = names_a_device(path_) ? PathKind::kOther : kind_of(path_);
  if (kind == PathKind::kFile) {
    // Replacing a file needs no permission on it, but the user may have taken that away on purpose.
    require_writable(path_);
    refuse_if_growing(path_);
  }
  if (kind == PathKind::kFile || kind == PathKind::kMissing) return open_temporary();
  return File::open_to_append(path_);
}

// The temporary file is beside the target, since a rename is atomic only within one file system.
File Output::open_temporary() {
  static std::atomic<int> count = 0;
  target_ = real_path(path_);
  const std::scoped_lock lock(targets_mutex);
  if (targets.contains(target_)) throw BadInput("two outputs cannot both go to " + path_);
  while (true) {
    const std::string name =
        ".tiltcheck-" + std::to_string(process_id()) + "-" + std::to_string(++count) + ".tmp";
    temporary_ = join_path(parent_path(target_), name);
    if (std::optional<File> file = File::create(temporary_, path_)) {
      targets.insert(target_);
      remove_temporary_.emplace([path = temporary_] { remove_quietly(path); });
      return std::move(*file);
    }
  }
}

void Output::write(std::string_view text) {
  buffer_ += text;
  is_empty_ &= text.empty();
  if (is_terminal_ || buffer_.size() >= kBufferBytes) flush();
}

void Output::flush() {
  if (failure_) std::rethrow_exception(failure_);
  try {
    file_.write(buffer_);
    buffer_.clear();
  } catch (...) {
    failure_ = std::current_exception();
    throw;
  }
}

std::optional<std::string> Output::commit() {
  flush();
  if (temporary_.empty()) return {};
  refuse_if_growing(target_);  // A recording may have begun since this was opened.
  require_replaceable(path_, permit_);
  file_.close_and_rename(temporary_, target_);
  temporary_.clear();
  if (lost_attributes_.empty()) return {};
  return path_ + " was replaced by a new file, which does not have " +
         join(lost_attributes_, " or ");
}

bool is_standard_output(const std::string& path) {
  return path == "-" || stream_named(path) == Stream::kOutput;
}

bool is_a_stream(const std::string& path) {
  return path == "-" || stream_named(path) || names_a_device(path) ||
         kind_of(path) == PathKind::kOther;
}

GrowingFile::GrowingFile(const std::string& path, const Permit& permit)
    : file_(open_for_growing(path, permit)) {
  // The lock comes first, so that a file in use is not emptied. A device is shared by everyone.
  if (is_a_file(path)) lock_or_refuse(file_, path);
  file_.truncate(0);
}

void GrowingFile::write(std::string_view text) {
  try {
    file_.write(text);
  } catch (const SystemError&) {
    file_.truncate(length_);  // A full disk may have taken a part of the text.
    throw;
  }
  length_ += text.size();
}

void refuse_if_growing(const std::string& path) {
  if (!is_a_file(path)) return;
  File file = File::open_to_append(path);
  lock_or_refuse(file, path);
}

}  // namespace tiltcheck::os
