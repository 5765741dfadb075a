#include "harness/app/commands.h"
#include "tools/cli/flags.h"
#include "tools/cli/shared_flags.h"

namespace tiltcheck {
namespace {

void declare_new(Flags& flags, NewOptions& options) {
  flags.text("--before", "BOARD", options.before, "The board, or - to paste it on standard input");
  flags.require("--before");
  flags.repeatable(
      "--side", "SIDE", options.sides,
      "The side to tilt to; repeat it for more tilts, or leave it out to test the predicates");
  flags.text("--name", "NAME", options.heading.name, "The name of the case");
  flags.repeatable("--tag", "TAG", options.heading.tags, "A tag for the case; may be repeated");
  flags.number("--start-score", options.start_score, 0,
               "The score before the first tilt (default: the one below a pasted board, or 0)");
  flags.toggle("--all-orientations", options.heading.all_orientations,
               "Make the case also run rotated and mirrored");
  flags.text("--append", "FILE", options.append,
             "Add the case to this file instead of printing it");
}

void declare_update(Flags& flags, UpdateOptions& options) {
  flags.paths("PATH", "", options.paths,
              "Files and folders; - reads standard input and prints the result");
  flags.require("PATH");
  flags.toggle("--overwrite", options.overwrite,
               "Also correct values that disagree with the rules");
  flags.toggle("--check", options.check,
               "Only show the changes, and exit with status 1 if there are any");
}

void declare_audit(Flags& flags, AuditOptions& options) {
  flags.paths("PATH", "", options.paths, "Files and folders (default: the built-in cases)");
  flags.text("--out", "FILE", options.out,
             "Add a case for each fault that is not caught to this file");
  declare_edition(
      flags, options.edition,
      "Audit only the faults that this edition can have (default: the edition of the JUnit files)");
  declare_jobs(flags, options.jobs);
  declare_reports(flags, options.reports);
}

}  // namespace

std::vector<CommandEntry> authoring_commands() {
  return {entry_for(
              {kForCases, "new", "Write a complete test case from a board and the sides to tilt to",
               "tiltcheck new --before '2 2/0 4' --side west --append my.yaml"},
              declare_new, new_command),
          entry_for({kForCases, "update",
                     "Add the expected results that are missing from a file of cases",
                     "tiltcheck update my.yaml"},
                    declare_update, update_command),
          entry_for({kForCases, "audit", "List the known faults that your cases would not catch",
                     "tiltcheck audit my.yaml --out missing.yaml"},
                    declare_audit, audit_command)};
}

}  // namespace tiltcheck
