#include "harness/findings/finding.h"

#include <algorithm>

#include "harness/base/text.h"

namespace tiltcheck {
namespace {

std::string_view general_id(const WrongStep& step) {
  if (step.first().actual.threw(Thrown::Kind::kUnequalModels)) return "wrong-equals";
  return step.first().actual.is_out_of_memory() ? "out-of-memory" : id_of(symptom_of(step.first()));
}

std::string_view general_id(const WrongHelperCall& wrong) {
  if (wrong.actual.is_out_of_memory()) return "out-of-memory";
  const Symptom symptom = symptom_of(wrong.call.right(), wrong.actual);
  return symptom == Symptom::kNone ? "wrong-return-value" : id_of(symptom);
}

std::string_view general_id(const MissingMethod& /*method*/) { return "missing-method"; }
std::string_view general_id(const Breakdown& /*breakdown*/) { return "unrepeated-breakdown"; }

}  // namespace

Finding::Finding(What wrong, const Fault* fault, std::vector<Side> sides)
    : what(std::move(wrong)),
      known(fault),
      only_toward(std::move(sides)),
      id(known != nullptr ? known->id
                          : std::visit([](const auto& it) { return general_id(it); }, what)) {}

std::vector<Finding> findings_of_no_case(const Subject& subject) {
  std::vector<Finding> findings;
  for (const MissingMethod& method : subject.traits().missing_methods)
    findings.emplace_back(method);
  if (const auto cause = subject.unrepeated_breakdown()) findings.emplace_back(Breakdown{*cause});
  return findings;
}

std::string SourceLine::label() const {
  const std::size_t separator = file->path.find_last_of("/\\");
  return file->path.substr(separator == kNowhere ? 0 : separator + 1) + ":" +
         std::to_string(number);
}

std::string SourceLine::link() const {
  return file->path.substr(file->path.starts_with("./") ? 2 : 0) + ":" + std::to_string(number);
}

std::string SourceLine::text() const {
  // Java ends a line at a lone carriage return too.
  std::string_view rest = file->text;
  for (int line = 1; line < number; ++line) {
    rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
    rest.remove_prefix(std::min<std::size_t>(rest.starts_with("\r\n") ? 2 : 1, rest.size()));
  }
  return std::string(trim(rest.substr(0, rest.find_first_of("\r\n"))));
}

}  // namespace tiltcheck
