"""The daily work on a corpus: choosing cases, known failures, pasted boards, and scenario_test."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from solutions import write_solution
from support import BINARY, CASE, WRONG_CASE, CliTest

NEVER_MERGES = ("if tiles and tiles[0] == tile:", "if False:")
MERGES_AGAIN = (
    "merged.append(tile)",
    "merged.append(tile)\n"
    "                    if merged[-2:] == [tile, tile]:\n"
    "                        merged[-2:] = [2 * tile]\n"
    "                        score += 2 * tile",
)
CASES = """\
name: slides
before: 0 2
side: west
after: 2 0
---
name: merges 2
before: 2 2
side: west
after: 4 0
---
name: merges 4
before: 4 4
side: west
after: 8 0
"""
PASTED = """\
before: |
  [
  |   2|   2|
  ] 40 (max: 0) (game is not over)
side: west
after: |
  [
  |   4|    |
  ] 44 (max: 0) (game is not over)
changed: true
"""
LOG = "2 2\n0 0\n\n4 0\n0 2\n"
WRONG_LOG = LOG + "\n2 4\n2 0\n"


class ChoosingTest(CliTest):
    def names(self, *args, **options):
        return [case["name"] for case in self.report("run", *args, **options)["cases"]]

    def test_every_fail_line_names_its_own_case(self):
        self.write("a.yaml", CASES)
        engine = ["--impl", self.python_engine(NEVER_MERGES)]
        for paths in (["a.yaml"], []):
            text = self.cli("run", *paths, *engine, status=1).stdout
            for place, name in re.findall(r"FAIL (\S+) (.*?)(?: \(.*)?\n", text)[:2]:
                self.assertEqual(self.names(place, *engine, status=1), [name])
        self.assertEqual(self.names("a.yaml:11", "a.yaml:1"), ["merges 4", "slides"])

    def test_a_line_with_no_case_is_an_error_and_other_mistakes_are_not(self):
        self.write("a.yaml", CASES + "---\nbefore: 3\n")
        self.assertEqual(self.names("a.yaml:6"), ["merges 2"])
        self.assertIn("3 is not a tile", self.cli("run", "a.yaml:16", status=2).stderr)
        self.write("a.yaml", CASES)
        self.assertIn("starts on line 6", self.cli("run", "a.yaml:8", status=2).stderr)
        self.assertIn("No such file", self.cli("run", "b.yaml:8", status=2).stderr)
        self.cli("update", "a.yaml:6", status=2)
        self.assertEqual(self.read("a.yaml"), CASES)

    def test_exclude(self):
        self.write("a.yaml", CASES)
        self.assertEqual(self.names("a.yaml", "--exclude", "*2", "--exclude", "s*"), ["merges 4"])
        self.cli("run", "a.yaml", "--exclude", "*", status=2)

    def test_own_cases_run_in_full_after_the_built_in_ones_in_scope(self):
        self.write("a.yaml", CASES)
        engine = ["--impl", self.python_engine()]
        self.assertEqual(
            self.names("a.yaml", "--builtin", *engine),
            self.names(*engine) + ["slides", "merges 2", "merges 4"],
        )

    def test_grade_can_add_own_cases_to_the_built_in_ones(self):
        write_solution(self.dir / "s")
        self.write("a.yaml", CASE)
        flags = ["--cases", "a.yaml", "--builtin", "--checks", 0]
        self.cli("grade", "s", *flags, "--csv", "a.csv")
        passed = len(self.names("--sizes", 4)) + 1
        # The case's board is not of the course's size, so it is a ninth task.
        self.assertRegex(self.read("a.csv"), rf"\ns,pass,sp21,{passed},0,0,.*,9,9,")

    def test_replay_takes_files_and_folders(self):
        self.write("games/a.log", LOG)
        self.write("games/deep/b.txt", WRONG_LOG)
        self.write("games/game.py", "print(2)")
        self.write("c.log", LOG)
        result = self.cli("replay", "games", "c.log", "--html", "all.html", status=1)
        self.assertIn("FAIL games/deep/b.txt:7", result.stdout)
        self.assert_ends(result, "2 passed, 1 failed")
        self.assertIn("within one file", self.cli("replay", "games", "--at", 1, status=2).stderr)
        self.cli("replay", "games", "--html", "games/a.log", status=2)
        self.assertEqual(self.read("games/a.log"), LOG)


class KnownFailuresTest(CliTest):
    def run_with(self, listed, *flags, status=0):
        self.write("a.yaml", CASES)
        if listed is not None:
            self.write("known.txt", listed)
        engine = self.python_engine(NEVER_MERGES)
        flags = ["--impl", engine, "--known-failures", "known.txt", *flags]
        return self.cli("run", "a.yaml", *flags, status=status)

    def test_a_listed_failure_is_skipped_and_marked(self):
        result = self.run_with("merges *\n", "--report", "json=r.json")
        self.assert_ends(result, "1 passed, 0 failed, 2 skipped")
        self.assertEqual(self.read("r.json").count('"known_failure":true'), 2)
        self.assert_ends(self.run_with("merges 2\n", status=1), "1 passed, 1 failed, 1 skipped")
        self.run_with("merges *\n", "--filter", "merges 2")

    def test_an_untrue_list_fails_in_every_report(self):
        formats = ("json", "junit", "tap", "html")
        reports = [f"--report={name}=r.{name}" for name in formats]
        text = self.run_with("merges *\nslides\ngone\n", *reports, status=1).stdout
        self.assertIn("FAIL a.yaml:1: `slides` passes, but known.txt:2 lists it", text)
        self.assertIn("FAIL known.txt:3: no case matches `gone`", text)
        self.assertNotIn("not shown", text)
        for name in formats:
            self.assertIn("no case matches", self.read(f"r.{name}"))
        self.run_with("merges *\ngone\n", "--exclude", "slides")

    def test_update_makes_the_list_true(self):
        self.run_with(None, "--update-known-failures")
        self.assertEqual(self.read("known.txt"), "merges 2\nmerges 4\n")
        result = self.run_with("# mine\nslides\nmerges 4 # soon\n", "--update-known-failures")
        self.assertIn("note: removed: slides\n", result.stdout)
        self.assertEqual(self.read("known.txt"), "# mine\nmerges 4 # soon\nmerges 2\n")
        self.run_with(None)

    def test_update_loses_nothing_to_a_run_that_is_not_whole(self):
        self.write("bad.yaml", "before: 3\n")
        for flags in (["--filter", "s*"], ["--shard", "1/2"], ["--fail-fast"], ["bad.yaml"]):
            self.run_with("slides\n", "--update-known-failures", *flags, status=2)
            self.assertEqual(self.read("known.txt"), "slides\n")
        self.run_with("slides\n", "--report", "json=known.txt", status=2)
        self.assertEqual(self.read("known.txt"), "slides\n")


class PastedTest(CliTest):
    def test_the_boards_of_our_own_failure_are_a_whole_case(self):
        self.write("a.yaml", "before: 1024 1024\nstart_score: 8\nside: west\nafter: 2048 0\n")
        engine = ["--impl", self.python_engine(NEVER_MERGES)]
        text = self.cli("run", "a.yaml", *engine, status=1).stdout
        before, expected = (
            re.sub("(?m)^", "  ", board) for board in re.findall(r"(?ms)^[BE].*?^\] .*?$", text)[:2]
        )
        self.write("b.yaml", f"side: west\nbefore: |\n{before}\nafter: |\n{expected}\n")
        self.cli("run", "b.yaml")
        self.assertEqual(
            self.report("run", "b.yaml", *engine, status=1)["cases"][0]["expected"],
            {"board": [[2048, 0]], "score": 2056, "max_score": 2056, "game_over": True},
        )

    def test_a_wrong_footer_fails_and_update_corrects_it_in_place(self):
        wrong = PASTED.replace("44 (max: 0) (game is not over)", "4 (max: 5) (game is over)")
        self.write("a.yaml", wrong)
        text = self.cli("run", "a.yaml", status=1).stdout
        self.assertIn("The case starts with score 40 and max score 0. The last line of", text)
        self.cli("update", "a.yaml", "--overwrite")
        self.assertEqual(self.read("a.yaml"), PASTED)
        self.assertEqual(self.cli("update", "a.yaml", "--overwrite").stdout, "")

    def test_update_overrules_a_footer_that_it_cannot_edit(self):
        self.write("a.yaml", PASTED.replace("44 (max: 0)", "4  (max: 0)"))
        self.cli("update", "a.yaml", "--overwrite")
        self.assertIn("\nscore: 44\n", self.read("a.yaml"))

    def test_new_starts_from_the_footer_and_needs_no_side(self):
        board = "[\n|   2|   2|\n] 40 (max: 8) (game is not over)\n"
        flags = ["new", "--before", "-", "--side", "向左"]
        self.assertRegex(self.cli(*flags, stdin=board).stdout, r"(?s)max_score: 8\n.*\nscore: 44")
        self.assertIn("\nscore: 4\n", self.cli(*flags, "--start-score", 0, stdin=board).stdout)
        case = self.cli("new", "--before", "2 4/4 2").stdout
        self.assertRegex(case, r"(?s)game_over: true.*at_least_one_move_exists: false")
        self.cli("run", "-", stdin=case)

    def test_a_failure_with_no_tilt_shows_its_board_once(self):
        text = self.cli("run", "-", stdin="before: 2 4\ngame_over: false\n", status=1).stdout
        self.assertEqual(text.count("|   2|   4|"), 1)
        self.assertIn("game_over: expected false, got true", text)

    def test_a_failure_that_turns_on_another_goal_names_it(self):
        text = self.cli(
            "run", "-", stdin="{before: 64 0, goal: 64, game_over: no}", status=1
        ).stdout
        self.assertIn("the goal is 64", text)

    def test_a_junit_method_that_runs_around_the_tests_is_never_ignored(self):
        test = "@Test void t() { updateModel(new int[][]{{2}}, 0, 0, false); %s }"
        test %= "assertEquals(0, model.score());"
        for annotation in ("After", "AfterEach", "org.junit.Before", "AfterAll"):
            fixture = f"@{annotation} public void always() {{ verify(99); }}"
            self.write("T.java", f"class T {{ {test} {fixture} }}")
            self.assertIn("T.always is marked @", self.cli("run", "T.java", status=2).stderr)
        self.write("T.java", f"class T {{ {test} @Before void a() {{ model = new Model(4); }} }}")
        self.cli("run", "T.java")


class ScenarioTestTest(CliTest):
    """The program of a scenario_test, with the arguments that the macro gives it."""

    def log(self, *args, status=0, **variables):
        of_bazel = ("GTEST_", "TEST_", "TESTBRIDGE_", "XML_OUTPUT")
        outside = {name: text for name, text in os.environ.items() if not name.startswith(of_bazel)}
        result = subprocess.run(
            [Path(BINARY).parent / "cases/corpus_test", *args],
            cwd=self.dir,
            env=outside | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def impl(self, *changes):
        return "--impl=" + self.python_engine(*changes)

    def test_the_log_names_the_fault_or_gives_the_rule(self):
        self.write("a.yaml", CASES)
        log = self.log("a.yaml", self.impl(NEVER_MERGES), status=1)
        self.assertRegex(log, r"(?s)FAIL a.yaml:6: merges 2\nBefore.*Looks like: equal tiles")
        log = self.log("a.yaml", self.impl(("== tile:", "== tile != 4:")), status=1)
        self.assertIn("The rule: tiles slide", log)

    def test_an_error_that_closes_the_log_has_a_whole_line(self):
        self.write("a.yaml", CASE)
        declines = "read r; echo '@2048 hello'; while read r; do echo '@2048 unsupported'; done"
        log = self.log("a.yaml", "--impl=sh " + self.write("declines.sh", declines), status=1)
        self.assertRegex(log, r"every case was skipped.*\n$")

    def test_the_log_gives_a_filter_and_one_that_matches_nothing_fails(self):
        self.write("my-cases.yaml", CASE + "---\n" + WRONG_CASE)
        name = re.search(r"--test_filter=(\S+)", self.log("my-cases.yaml", status=1))[1]
        for words in (name, "my-cases.yaml:12"):
            log = self.log("my-cases.yaml", TESTBRIDGE_TEST_ONLY=words, status=1)
            self.assertIn("1 test from 1 test suite ran", log)
        shards = {"GTEST_TOTAL_SHARDS": "2", "GTEST_SHARD_INDEX": "0"}
        for more in ({}, shards):
            log = self.log("my-cases.yaml", TESTBRIDGE_TEST_ONLY="two tiles", **more, status=1)
            self.assertIn("no test matches", log)
        self.log("my-cases.yaml", TESTBRIDGE_TEST_ONLY=name, **shards | {"GTEST_SHARD_INDEX": "1"})

    def test_a_recording_is_replayed_on_the_engine(self):
        self.write("a.log", LOG)
        self.write("b.yaml", "before: 2 2\nsteps: [{side: w, spawn: {value: 2, col: 1, row: 0}}]")
        self.assertIn("PASSED  ] 2 tests", self.log("a.log", "b.yaml"))
        log = self.log("a.log", "b.yaml", self.impl(NEVER_MERGES), status=1)
        self.assertRegex(log, r"(?s)FAIL a.log:.*FAIL b.yaml:.*Looks like")
        self.write("c.log", WRONG_LOG)
        self.assertIn("FAIL c.log:7", self.log("c.log", TESTBRIDGE_TEST_ONLY="c.log:7", status=1))
        self.cli("play", "--seed", 1, "--record", "played.yaml", stdin="adwwws")
        log = self.log("played.yaml", self.impl(NEVER_MERGES), status=1)
        self.assertIn("FAIL played.yaml:10: game 1, move 1", log)
        unfinished = self.write("d.yaml", "before: 2 2\nside: w\n")
        self.assertIn("nothing is expected", self.log(unfinished, status=1))

    def test_a_hunt_finds_what_the_cases_miss(self):
        self.write("a.yaml", CASES)
        self.log("a.yaml", self.impl(MERGES_AGAIN))
        log = self.log("a.yaml", self.impl(MERGES_AGAIN), "--hunt-checks=2000", status=1)
        self.assertRegex(log, r"(?s)merged tile merges again.*FAILED  \] hunt.finds_no_fault")
        self.assertIn("2000 checks", self.log("--hunt-checks=2000"))

    def test_known_failures_hold_for_cases_and_games_in_any_shard(self):
        self.write("a.yaml", CASES)
        self.write("a.log", LOG)
        flags = ["a.yaml", "a.log", self.impl(NEVER_MERGES), "--known-failures=known.txt"]
        self.log(*flags, "--update-known-failures")
        listed = self.read("known.txt")
        self.assertEqual(len(listed.splitlines()), 3)
        self.assertIn("SKIPPED ] 3 tests", self.log(*flags))
        self.log(*flags, GTEST_TOTAL_SHARDS="4", GTEST_SHARD_INDEX="1")
        self.write("known.txt", listed + "slides\ngone\n")
        log = self.log(*flags, status=1)
        self.assertRegex(log, r"(?s)`slides` passes.*FAILED  \] a.slides.*known.txt:5: no case")
        self.log(*flags, "--update-known-failures", TESTBRIDGE_TEST_ONLY="a.s*", status=1)
        self.log(*flags, "--update-known-failures", TEST_TMPDIR=str(self.dir), status=1)
        self.assertIn("gone", self.read("known.txt"))


if __name__ == "__main__":
    unittest.main()
