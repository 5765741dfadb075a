#include "harness/base/scratch.h"

#include <cstdlib>
#include <fstream>

#include "harness/base/error.h"

namespace tiltcheck {
namespace {

namespace fs = std::filesystem;

fs::path make_folder() {
  fs::path parent = "/tmp";
  for (const char* variable : {"TMPDIR", "TEST_TMPDIR"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') parent = value;
  }
  std::string name = fs::absolute(parent) / "tiltcheck-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr)
    throw os_error("cannot make a folder in " + parent.string());
  return name;
}

void remove_folder(const fs::path& path) {
  std::error_code error;
  // A child that was just killed may add one last file.
  for (int attempt = 0; attempt < 3 && fs::exists(path, error); ++attempt)
    fs::remove_all(path, error);
}

}  // namespace

Scratch::Scratch()
    : path_(make_folder()), remove_on_interrupt_([path = path_] { remove_folder(path); }) {}

Scratch::~Scratch() { remove_folder(path_); }

fs::path Scratch::write(const fs::path& relative, std::string_view text) const {
  fs::path file = path_ / relative;
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  if (!(std::ofstream(file, std::ios::binary) << text << std::flush)) {
    throw os_error("cannot write " + file.string());
  }
  return file;
}

}  // namespace tiltcheck
