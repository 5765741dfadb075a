#include "harness/app/commands.h"
#include "tools/cli/flags.h"
#include "tools/cli/shared_flags.h"

namespace tiltcheck {
namespace {

// `check` and `grade` both take these, with the same defaults.
void declare_judging(Flags& flags, JudgingOptions& judging) {
  declare_edition(flags, judging.edition);
  flags.text(
      "--skeleton", "DIR", judging.skeleton,
      "Use only the student's Model.java or GameLogic.java, and take the other files from DIR");
  flags.text("--rubric", "FILE", judging.rubric,
             "The points and visibility of each task (default: 1 point each)");
  const auto take = [&judging](const std::string& given) {
    if (given != "auto" && given != "on" && given != "off")
      throw BadInput("it takes on, off or auto");
    judging.needs_a_sandbox = given != "off";
  };
  flags.custom("--sandbox", "on|off|auto", take,
               std::string("Keep the code away from your files and the network; only off runs it "
                           "if that is not possible (default ") +
                   (judging.needs_a_sandbox ? "auto)" : "off)"));
  flags.text("--user", "NAME", judging.user, "Run the code as this other user; only root can");
  flags.paths("--cases", "PATH", judging.cases,
              "Run these cases instead of the built-in ones; may be repeated");
  flags.toggle("--builtin", judging.built_in, "Run the built-in cases as well as those of --cases");
  flags.number("--checks", judging.hunt.checks, 0,
               "How many answers the hunt compares with the rules (default 100000; 0 for no hunt)");
  declare_seed(flags, judging.hunt.seed, "Which boards and games the hunt tries (default 1)");
  declare_limits(flags, judging.limits);
  declare_scope(flags, judging.scope);
}

void declare_check(Flags& flags, CheckOptions& options) {
  flags.text("DIR", "", options.folder, "Your project (default: the one that you are in)");
  flags.toggle("--watch", options.watches, "Check again whenever you save, until Ctrl-C");
  flags.toggle("--all", options.all_faults, "Show every fault, not only the next one to fix");
  flags.text("--task", "ID", options.task, "Show that task's fault, instead of the next one");
  flags.toggle("--show-tests", options.show_tests,
               "Also show the fault as a JUnit test and as YAML");
  flags.text("--out", "FILE", options.out, "Add a YAML case for each fault found to this file");
  declare_reports_with_a_page(flags, options.reports, ", gradescope");
  declare_judging(flags, options.judging);
}

void declare_run(Flags& flags, RunOptions& options) {
  flags.paths("PATH", "", options.paths,
              "Files, folders, the FILE:LINE of one case, or - for standard input (default: the "
              "built-in cases)");
  flags.toggle("--builtin", options.built_in, "Run the built-in cases as well as those of PATH");
  flags.repeatable("--filter", "GLOB", options.selection.globs,
                   "Run only cases whose whole name matches; may be repeated");
  flags.repeatable("--exclude", "GLOB", options.selection.excluded,
                   "Leave out cases whose whole name matches; may be repeated");
  flags.repeatable("--tag", "TAG", options.selection.tags,
                   "Run only cases with this tag; may be repeated");
  flags.parsed("--shard", "I/N", options.selection.shard, Shard::parse,
               "Split the cases into N parts, and run only part I");
  flags.text("--known-failures", "FILE", options.known_failures,
             "The cases that must still fail, with one name or glob per line");
  flags.toggle("--update-known-failures", options.update_known_failures,
               "Rewrite that file to list exactly what fails now");
  flags.toggle("--list", options.list, "List the cases instead of running them");
  flags.toggle("--fail-fast", options.fail_fast, "Stop at the first failure or error");
  flags.toggle("--all-failures", options.all_failures,
               "Show every failure, not just the simplest of each kind");
  declare_side_by_side(flags, options.reports);
  declare_jobs(flags, options.jobs);
  declare_reports_with_a_page(flags, options.reports);
  declare_subject(flags, options.subject);
  declare_scope(flags, options.scope);
}

void declare_hunt(Flags& flags, HuntCommandOptions& options) {
  declare_subject(flags, options.subject);
  flags.text("--play", "COMMAND", options.play,
             "Play this terminal game, in any language; it needs no adapter");
  flags.text("--keys", "KEYS", options.keys,
             "Its keys for up, left, down and right, as in wasd or arrows (default: find them)");
  flags.text("--start", "TEXT", options.start,
             "What to type first, for a game with a menu; \\n is Enter");
  declare_ignore(flags, options.ignored);
  flags.text("--record", "FILE", options.record, "Add the games that were played to this file");
  flags.number("--checks", options.checks, 1,
               "How many answers of your code to compare with the rules (default 100000; with "
               "--play, up to 3000)");
  declare_seed(flags, options.seed, "Which boards and games to try (default 1)");
  flags.text("--out", "FILE", options.out, "Add a YAML case for each fault found to this file");
  declare_side_by_side(flags, options.reports);
  declare_reports_with_a_page(flags, options.reports);
  declare_scope(flags, options.scope);
}

void declare_grade(Flags& flags, GradeOptions& options) {
  flags.paths("DIR", "", options.folders,
              "A folder per submission, or an unpacked Gradescope export");
  flags.require("DIR");
  flags.text("--csv", "FILE", options.csv, "Write the table as CSV");
  flags.text("--html", "FILE", options.html,
             "Write one page about the whole class, with each student's report");
  flags.text("--out", "DIR", options.out,
             "Write each submission's feedback and failing cases here");

  declare_jobs(flags, options.jobs);
  declare_reports(flags, options.reports);
  declare_judging(flags, options.judging);
}

void declare_adapter(Flags& flags, AdapterOptions& options) {
  flags.text("LANGUAGE", "", options.language, "python or javascript");
  flags.require("LANGUAGE");
  flags.text("--out", "FILE", options.out, "Save it as this new file instead of printing it");
  flags.toggle("--overwrite", options.overwrite, "Let --out replace a file");
}

}  // namespace

std::vector<CommandEntry> testing_commands() {
  return {
      entry_for({kForStudents, "check", "Test your CS61B project, and say what to do next",
                 "tiltcheck check"},
                declare_check, check_command),
      entry_for({kForCases, "run", "Run test cases on your code, or on tiltcheck's own engine",
                 "tiltcheck run cases --filter '*merge*'"},
                declare_run, run_command),
      entry_for(
          {kForAnyGame, "hunt", "Search your code for faults, and show each one on a small board",
           "tiltcheck hunt --java path/to/proj0 --out found.yaml",
           "hunt reads no files. For a course project, run `tiltcheck check DIR` or "
           "`tiltcheck hunt --java DIR`.\n"
           "For a key log or another recorded game, run `tiltcheck replay FILE --java DIR`."},
          declare_hunt, hunt_command),
      entry_for({kForStaff, "grade", "Test the Java submissions of a whole class, and give points",
                 "tiltcheck grade submissions/* --csv grades.csv --out feedback"},
                declare_grade, grade_command),
      entry_for(
          {kForAnyGame, "adapter", "Print a short program that connects your own game to --impl",
           "tiltcheck adapter python --out adapter.py"},
          declare_adapter, adapter_command)};
}

}  // namespace tiltcheck
