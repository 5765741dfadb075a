#include "harness/app/commands.h"
#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/streams.h"
#include "harness/base/text.h"

namespace tiltcheck {

std::span<const EmbeddedFile> adapter_files();

namespace {

std::string_view adapter_for(const std::string& language) {
  const std::string name = lowercase(language);
  if (name == "python" || name == "py") return "adapter.py";
  if (name == "javascript" || name == "js") return "adapter.js";
  throw BadInput("there are adapters for python and javascript, but there is none for " +
                 cited(language));
}

}  // namespace

ExitStatus adapter_command(const AdapterOptions& options) {
  write_file(options.out, embedded_text(adapter_files(), adapter_for(options.language)),
             os::Permit::to_write(options.overwrite));
  return ExitStatus::kOk;
}

}  // namespace tiltcheck
