#include "harness/files/known_failures_file.h"

#include "harness/console/console.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"

namespace tiltcheck {

KnownFailuresFile::KnownFailuresFile(const std::string& path, bool is_rewritten)
    : permit(os::Permit::to_edit(path)),
      list(is_rewritten && os::kind_of(path) == os::PathKind::kMissing ? Input::from_text(path, "")
                                                                       : os::open_input(path),
           is_rewritten) {}

void KnownFailuresFile::rewrite(Examination& examination) const {
  if (examination.stop || verdict_of(examination) > Verdict::kFailed) {
    examination.notes.push_back({"known.not_rewritten", {{"file", list.file()}}});
    return;
  }
  const KnownFailures::Rewritten result = list.rewritten();
  write_file(list.file(), result.bytes, permit);
  examination.notes.push_back(
      {"known.rewritten",
       {{"file", list.file()}, {"added", result.added}, {"removed", result.removed.size()}}});
  for (const std::string& pattern : result.removed)
    examination.notes.push_back({"known.removed", {{"pattern", pattern}}});
}

}  // namespace tiltcheck
