
#include <memory>
#include <utility>

#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck::os {
namespace {

// A file that the user named and that cannot be read is bad input, like one that cannot be parsed.
class FileSource final : public ByteSource {
 public:
  FileSource(File file, std::string name) : file_(std::move(file)), name_(std::move(name)) {}

  std::size_t read(std::span<char> buffer) override {
    try {
      return file_.read(buffer);
    } catch (const SystemError& error) {
      throw BadFile({name_, {}, error.what()});
    }
  }

 private:
  File file_;
  std::string name_;
};

}  // namespace

Input open_input(const std::string& path) {
  const std::string name = path == "-" ? "<stdin>" : path;
  try {
    File file = path == "-" ? File::standard(Stream::kInput) : File::open_to_read(path);
    if (file.size() > Input::kMaxBytes) throw BadFile({name, {}, std::string(Input::kTooLarge)});
    return Input::from_source(name, std::make_unique<FileSource>(std::move(file), name));
  } catch (const SystemError& error) {
    throw BadFile({name, {}, error.what()});
  }
}

std::string read_file(const std::string& path) {
  File file = File::open_to_read(path);
  // The size is only a hint: a file may grow, and those of /proc state none.
  constexpr std::size_t kSpareBytes = 256;
  std::string bytes(file.size() + kSpareBytes, '\0');
  std::size_t filled = 0;
  while (const std::size_t count = file.read(std::span(bytes).subspan(filled))) {
    filled += count;
    if (filled == bytes.size()) bytes.resize(2 * filled);
  }
  bytes.resize(filled);
  return bytes;
}

std::string read_if_a_file(const std::string& path) {
  return is_a_file(path) ? read_file(path) : "";
}

std::string read_if_readable(const std::string& path) {
  try {
    return read_if_a_file(path);
  } catch (const SystemError&) {
    return "";
  }
}

}  // namespace tiltcheck::os
