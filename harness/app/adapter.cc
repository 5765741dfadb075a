#include "harness/app/commands.h"
#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/streams.h"
#include "harness/base/text.h"

namespace tiltcheck {

std::span<const EmbeddedFile> adapter_files();

namespace {

std::string_view extension_for(const std::string& language) {
  const std::string name = lowercase(language);
  if (name == "python" || name == "py") return ".py";
  if (name == "javascript" || name == "js") return ".js";
  throw BadInput("there are adapters for python and javascript, but there is none for " +
                 cited(language));
}

}  // namespace

ExitStatus adapter_command(const AdapterOptions& options) {
  const std::string_view extension = extension_for(options.language);

  for (const EmbeddedFile& file : adapter_files()) {
    if (!file.path.ends_with(extension)) continue;
    write_file(options.out, file.text, os::Permit::to_write(options.overwrite));
    return ExitStatus::kOk;
  }
  TILTCHECK_UNREACHABLE();
}

}  // namespace tiltcheck
