// The commands, a file each, and the flags that several share.
#pragma once

#include <span>
#include <string>

#include "harness/judge/scope.h"
#include "harness/runner/implementation.h"
#include "harness/scenario/corpus.h"
#include "tools/cli/flags.h"

namespace tiltcheck {

CommandEntry run_command();
CommandEntry hunt_command();
CommandEntry grade_command();
CommandEntry new_command();
CommandEntry update_command();
CommandEntry audit_command();
CommandEntry replay_command();
CommandEntry play_command();
CommandEntry convert_command();

void declare_implementation(Flags& flags, ImplementationChoice& choice);
void declare_timeout(Flags& flags, Patience& patience);
void declare_scope(Flags& flags, ScopeRequest& scope);
void declare_reports(Flags& flags, std::vector<std::string>& reports);
void declare_seed(Flags& flags, std::optional<std::int64_t>& seed, const std::string& help);
void declare_jobs(Flags& flags, int& jobs);

// Throws Error.
double parse_decimal(const std::string& text);

// The files at `paths`, or with none, the built-in corpus.
Corpus corpus_at(std::span<const std::string> paths);

}  // namespace tiltcheck
