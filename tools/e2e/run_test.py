"""`run`: verdicts, selection, reports and the failure text."""

import json
import os
import re
import resource
import signal
import subprocess
import unittest
import xml.etree.ElementTree as ET

from support import BINARY, CASE, WRONG_CASE, CliTest, limit_memory

HOSTILE_NAME = '<a href="x">&\'# SKIP \\ ]]> \n not ok \x1b[2J \x9b \u2028 向上 😀'


def numbered(count, wrong=()):
    return "".join(
        "---\n" + (WRONG_CASE if i in wrong else CASE).replace("two tiles merge", f"case {i}")
        for i in range(count)
    )


class RunTest(CliTest):
    def test_built_in_corpus_passes(self):
        report = self.report("run")
        self.assertGreaterEqual(report["passed"], 150)
        self.assertEqual(len(report["cases"]), report["passed"])

    def test_failure_shows_the_three_boards(self):
        self.write("a.yaml", "# A comment.\n" + WRONG_CASE.replace("[4, 4]", "[8, 0]"))
        self.assertEqual(
            self.cli("run", "a.yaml", status=1).stdout.split("The rules agree")[0],
            "FAIL a.yaml:2: two tiles merge\n"
            "Before tilting towards NORTH:\n[\n|   2|    |\n|   2|   4|\n"
            "] 0 (max: 0) (game is not over) \n"
            "Expected:\n[\n|   8|    |\n|    |    |\n] 8 (max: 0) (game is not over) \n"
            "Actual:\n[\n|   4|   4|\n|    |    |\n] 4 (max: 0) (game is not over) \n"
            "(col 0, row 1): expected 8, got 4\n(col 1, row 1): expected empty, got 4\n"
            "score: expected 8, got 4\n",
        )

    def test_colour_and_side_by_side(self):
        self.write("a.yaml", CASE.replace("[4, 4]", "[8, 4]"))
        plain = self.cli("run", "a.yaml", "--side-by-side", status=1).stdout
        coloured = self.cli("run", "--color", "a.yaml", "--side-by-side", status=1).stdout
        self.assertRegex(plain, r"NORTH: +Expected: +Actual:\n")
        self.assertIn("   8\x1b[0m", coloured)
        self.assertEqual(re.sub("\x1b\\[[0-9;]*m", "", coloured), plain)

    def test_goes_on_after_an_unreadable_file_and_ranks_statuses(self):
        self.write("cases/a.yaml", "before: [[3]]\n")
        self.write("cases/deep/b.yml", WRONG_CASE)
        self.write("cases/notes.txt", "not a case")
        result = self.cli("run", "cases", "missing.yaml", "-", stdin=CASE, status=2)
        self.assert_ends(result, "1 passed, 1 failed, 2 errors")
        self.assertRegex(
            result.stderr, r"^cases/a.yaml:1:11: error: 3 is not a tile.*\n.*\n {10}\^\n"
        )
        self.assertIn("missing.yaml: error: cannot read the file: No such file", result.stderr)

    def test_output_is_the_same_for_every_number_of_jobs(self):
        self.write("a.yaml", numbered(3000, wrong=range(0, 3000, 170)) + "---\nscroe: 1\n")
        outputs = set()
        for jobs in (1, 2, 64):
            flags = ["--jobs", jobs, "--all-failures"]
            result = self.cli("run", "a.yaml", *flags, status=2, preexec_fn=limit_memory)
            outputs.add(result.stdout + result.stderr)
        self.assertEqual(len(outputs), 1)
        self.assert_ends(result, "2982 passed, 18 failed, 1 error")

    def test_selection(self):
        self.write("a.yaml", numbered(12, wrong=[3, 5]) + "tags: [last]\n")
        self.assert_ends(self.cli("run", "--filter", "case 1*", "a.yaml"), "3 passed, 0 failed")
        self.assert_ends(self.cli("run", "--tag", "last", "a.yaml"), "1 passed, 0 failed")
        self.assert_ends(self.cli("run", "a.yaml", "--fail-fast", status=1), "3 passed, 1 failed")
        self.assert_ends(self.cli("run", "a.yaml", "--shard", "13/13"), "0 passed, 0 failed")
        self.assertIn("--filter `x`", self.cli("run", "a.yaml", "--filter", "x", status=2).stderr)
        listed = [
            self.cli("run", "a.yaml", "--list", "--shard", f"{i}/5").stdout for i in range(1, 6)
        ]
        everything = self.cli("run", "a.yaml", "--list").stdout
        self.assertCountEqual("".join(listed).splitlines(), everything.splitlines())

    def test_bad_usage_names_the_cause(self):
        for args, cause in [
            (["rnu"], "did you mean `run`"),
            (["run", "--filtre", "x"], "did you mean `--filter`"),
            (["run", "--shard", "0/2"], "--shard"),
            (["run", "--jobs", "0"], "--jobs"),
            (["run", "--sizes", "65"], "--sizes"),
            (["run", "--timeout", "nan"], "--timeout"),
            (["run", "--report", "xml"], "text, json, junit, tap or html"),
            (["run", "--report", "json", "--report", "tap"], "both"),
            (["hunt"], "--java"),
            (["run", "--java"], "--java needs a value after it: --java DIR\n"),
        ]:
            self.assertIn(cause, self.cli(*args, status=2).stderr)

    def test_folders_that_cannot_be_run(self):
        (self.dir / "empty").mkdir()
        self.write("loop/a.yaml", CASE)
        (self.dir / "loop/again").symlink_to(".")
        (self.dir / "self.yaml").symlink_to("self.yaml")
        result = self.cli("run", "empty", "loop", "self.yaml", status=2)
        self.assert_ends(result, "1 passed, 0 failed, 3 errors")
        self.assertRegex(result.stderr, "no .yaml.*\n.*symlink makes a loop.*\n.*symbolic links")

    def test_names_stay_text_in_every_report(self):
        case = {"name": HOSTILE_NAME, "before": [[2, 2]], "side": "west", "score": 8}
        self.write("a.json", json.dumps([case]))
        reports = [f"--report={kind}=out.{kind}" for kind in ("json", "junit", "tap")]
        text = self.cli("run", "a.json", *reports, status=1).stdout
        entry = json.loads(self.read("out.json"))["cases"][0]
        self.assertEqual((entry["name"], entry["step"]), (HOSTILE_NAME, 1))
        self.assertEqual((entry["expected"], entry["actual"]["score"]), ({"score": 8}, 4))
        suite = ET.parse(self.dir / "out.junit").getroot()[0]
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("1", "1"))
        self.assertTrue(suite[0].get("name").startswith(HOSTILE_NAME[:25]))
        self.assertIn("Before tilting towards WEST", suite[0].find("failure").text)
        tests = [line for line in self.read("out.tap").splitlines() if not line.startswith("#")]
        self.assertEqual([line[:8] for line in tests], ["TAP vers", "not ok 1", "1..1"])
        self.assertNotRegex(tests[1], r"[^\\]#")
        for output in (text, *(self.read(f"out.{kind}") for kind in ("json", "junit", "tap"))):
            self.assertNotRegex(output, "[\x1b\x9b\u2028]")

    def test_output_that_cannot_be_written_is_never_a_success(self):
        self.write("a.yaml", CASE)
        with open("/dev/full", "w") as full:
            self.assertIn("No space", self.cli("run", stdout=full, status=2).stderr)
        result = self.cli("run", "--report", "json=/dev/full", "a.yaml", status=2)
        self.assertIn("No space", result.stderr)
        self.assertIn("no/a.xml", self.cli("run", "--report", "junit=no/a.xml", status=2).stderr)
        self.cli("run", "a.yaml", "--report", "json=a.yaml", status=2)
        self.assertEqual(self.read("a.yaml"), CASE)

        def tiny_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.write("old.json", "kept")
        self.cli("run", "--report", "json=old.json", preexec_fn=tiny_files, status=2)
        self.assertEqual(self.read("old.json"), "kept")
        self.assertCountEqual(os.listdir(self.dir), ["a.yaml", "old.json"])

    def test_a_closed_pipe_ends_it_quietly(self):
        read_end, write_end = os.pipe()
        os.close(read_end)
        result = subprocess.run([BINARY, "run"], stdout=write_end, stderr=subprocess.PIPE)
        os.close(write_end)
        self.assertEqual((result.returncode, result.stderr), (-signal.SIGPIPE, b""))

    def test_limits_are_refused_by_name_in_bounded_memory(self):
        laughs = "x-0: &a0 [2, 2]\n" + "".join(
            f"x-{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]\n" for i in range(1, 12)
        )
        with open(self.dir / "huge.yaml", "wb") as huge:
            huge.truncate((1 << 30) + 1)
        for name, cause in [
            (self.write("laughs.yaml", laughs + CASE), "1,000,000"),
            (self.write("brackets.yaml", "[" * 10_000_000), "32 levels"),
            (self.write("lines.yaml", "before:\n" + " [\n" * 3_000_000), "32 levels"),
            (self.write("hidden.yaml", '["]",\n' * 3_000_000), "32 levels"),
            (self.write("line.yaml", "name: " + "x" * (17 << 20)), "16 MiB"),
            (BINARY, "binary file"),
            ("/dev/zero", "binary file"),
            ("huge.yaml", "1 GiB"),
        ]:
            self.assertIn(cause, self.cli("run", name, status=2, preexec_fn=limit_memory).stderr)

    def test_many_errors_on_one_line_are_reported_in_bounded_memory(self):
        # A copy of the whole line for each error would take more than 2 GiB.
        self.write("a.json", json.dumps([{"before": [[2, 3]], "score": 0}] * 8000))
        result = self.cli("run", "a.json", status=2, preexec_fn=limit_memory)
        self.assert_ends(result, "0 passed, 0 failed, 8000 errors")


if __name__ == "__main__":
    unittest.main()
