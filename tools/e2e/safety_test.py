"""No command destroys a person's work. Every flag that names a file must be listed here."""

import json
import os
import re
import shlex
import subprocess
import sys
import unittest
from pathlib import Path

from solutions import FAULTS, write_solution
from support import BINARY, CASE, CliTest, wait_until

NEVER_MERGES = ("if tiles and tiles[0] == tile:", "if False:")
MY_CASES = "# mine\n" + CASE.replace("two tiles merge", "my own")
WORK = {"Mine.java": "class Mine {}\n", "mine.py": "print(2)\n", "mine.yaml": MY_CASES}
GAME = Path(__file__).with_name("terminal_game.py").absolute()
NOTES = {"notes.txt": "what I did today\n"}

# Each command that writes a file, with arguments that make it do so.
COMMANDS = {
    "adapter": ["python"],
    "audit": ["a.yaml"],
    "check": ["s", "--checks", 1000],
    "convert": ["a.yaml"],
    "grade": ["s", "--checks", 0],
    "hunt": ["--impl", "ENGINE", "--checks", 500],
    "new": ["--before", "2 2", "--side", "w"],
    "play": [],
    "replay": ["a.yaml", "--impl", "ENGINE"],
    "run": ["a.yaml", "--impl", "ENGINE"],
}
ADD_CASES = {"audit --out", "check --out", "hunt --out", "new --append", "replay --out"}
ADD_GAMES = {"hunt --record"}
MAKE_A_NEW_FILE = {"adapter --out", "convert --out", "play --record"}
REPLACE_A_REPORT = {
    f"{command} --html" for command in ("check", "grade", "hunt", "replay", "run")
} | {f"{command} --report" for command in ("audit", "check", "grade", "hunt", "replay", "run")}
EDIT_THEIR_OWN = {"grade --csv", "run --known-failures"}
WRITE_A_FOLDER = {"grade --out"}
ONLY_READ = {"--cases", "--from", "--java", "--rubric", "--skeleton"}


class SafetyTest(CliTest):
    def setUp(self):
        super().setUp()
        write_solution(self.dir / "s", changes=FAULTS["edge-pair-missed"])
        self.write("a.yaml", CASE)
        self.engine = self.python_engine(NEVER_MERGES)

    def call(self, use, path, *more):
        command, flag = use.split()
        words = [self.engine if word == "ENGINE" else str(word) for word in COMMANDS[command]]
        if use in ADD_GAMES:
            words = ["--play", shlex.join([sys.executable, str(GAME), "lines"]), "--checks", "9"]
        words += [flag, f"json={path}" if flag == "--report" else path, *more]
        if flag == "--known-failures":
            words.append("--update-known-failures")
        options = {"cwd": self.dir, "input": "a", "capture_output": True, "text": True}
        return subprocess.run([BINARY, command, *words], **options)

    def assert_refused(self, uses, files):
        for use in uses:
            for name, text in files.items():
                with self.subTest(use=use, file=name):
                    result = self.call(use, self.write(name, text))
                    self.assertEqual((result.returncode, self.read(name)), (2, text))
                    self.assertIn(name, result.stderr)

    def test_every_flag_that_names_a_file_is_listed(self):
        commands = re.findall(r"(?m)^  ([a-z]+)  ", self.cli("--help").stdout)
        found = {
            f"{command} {flag}"
            for command in commands
            for flag in re.findall(
                r"(?m)^ +(--[a-z-]+) \S*(?:FILE|DIR|PATH)", self.cli(command, "--help").stdout
            )
            if flag not in ONLY_READ
        }
        listed = ADD_CASES | MAKE_A_NEW_FILE | REPLACE_A_REPORT | EDIT_THEIR_OWN | WRITE_A_FOLDER
        self.assertEqual(found, listed | ADD_GAMES)

    def test_games_are_added_only_to_a_file_of_cases(self):
        self.assert_refused(ADD_GAMES, {"Mine.java": WORK["Mine.java"]} | NOTES)
        for use in ADD_GAMES:
            self.call(use, self.write("mine.yaml", MY_CASES))
            self.assertRegex(self.read("mine.yaml"), r"(?s)^# mine\nname: my own\n.*name: game 1\n")

    def test_cases_are_added_once_and_only_to_a_file_of_cases(self):
        self.assert_refused(ADD_CASES, {"Mine.java": WORK["Mine.java"]} | NOTES)
        for use in ADD_CASES:
            with self.subTest(use):
                self.call(
                    use, self.write("mine.yaml", MY_CASES.replace("4", "8").replace("2", "4"))
                )
                once = self.read("mine.yaml")
                self.assertRegex(once, r"^# mine\nname: my own\n")
                self.assertGreater(self.report("run", "mine.yaml", status=0)["passed"], 1)
                self.call(use, "mine.yaml")
                self.assertEqual(self.read("mine.yaml") == once, use != "new --append")

    def test_several_cases_are_added_in_the_shape_of_the_file(self):
        own = {"before": [[2, 2]], "side": "west", "score": 4}
        for text in (json.dumps(own), json.dumps([own]), "[]", f"cases:\n  - {json.dumps(own)}\n"):
            self.cli("audit", "a.yaml", "--out", self.write("mine.json", text), status=1)
            self.cli("audit", "a.yaml", "mine.json")
            if not text.startswith("cases"):
                self.assertGreater(len(json.loads(self.read("mine.json"))), 10)

    def test_a_new_file_replaces_nothing_unless_that_is_asked_for(self):
        self.assert_refused(MAKE_A_NEW_FILE, WORK | NOTES)
        for use in MAKE_A_NEW_FILE:
            self.assertEqual(self.call(use, self.write("x", "mine"), "--overwrite").returncode, 0)
            self.assertNotEqual(self.read("x"), "mine")
        self.assertEqual(self.call("convert --out", "a.yaml", "--overwrite").returncode, 2)

    def test_no_report_replaces_code_or_cases(self):
        self.assert_refused(REPLACE_A_REPORT, WORK)

    def test_a_list_or_a_table_replaces_no_other_file(self):
        self.assert_refused(EDIT_THEIR_OWN, WORK | NOTES)

    def test_rows_and_columns_that_were_not_graded_again_stay(self):
        write_solution(self.dir / "t")
        self.cli("grade", "s", "t", "--checks", 0, "--csv", "a.csv", status=1)
        heading, of_s, of_t = self.read("a.csv").splitlines()
        self.write("a.csv", f"{heading},mine\n{of_s},late\n{of_t},early\n")
        write_solution(self.dir / "s")
        self.assertIn("keeps 1 earlier row", self.call("grade --csv", "a.csv").stderr)
        self.assertRegex(self.read("a.csv"), rf",mine\ns,pass,.*,late\n{re.escape(of_t)},early\n$")

    def test_feedback_that_was_edited_is_left_alone(self):
        self.call("grade --out", "out")
        edited = {
            "out/s.txt": "Well done.\n" + self.read("out/s.txt"),
            "out/s.yaml": self.read("out/s.yaml") + "---\n" + MY_CASES,
        }
        for name, text in edited.items():
            self.write(name, text)
        write_solution(self.dir / "s")
        self.call("grade --out", "out")
        self.assertEqual({name: self.read(name) for name in edited}, edited)
        self.assertIn("s: pass", self.read("out/s.feedback.txt"))

    def test_a_file_that_is_saved_while_update_works_on_it_is_left_alone(self):
        self.write("big.yaml", "---\nbefore: 2 2 4 4/4 4 2 2\nside: west\n" * 20000)
        size = (self.dir / "big.yaml").stat().st_size
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([BINARY, "update", "big.yaml"], cwd=self.dir, **options) as update:

            def bytes_read():
                with open(f"/proc/{update.pid}/io") as counts:
                    return int(counts.readline().split()[1])

            # It reads the file twice: to know it again later, and then for its cases.
            wait_until(lambda: bytes_read() > 2 * size)
            os.replace(self.dir / self.write("saved", MY_CASES), self.dir / "big.yaml")
            said = update.communicate()[1]
        self.assertEqual((update.returncode, self.read("big.yaml")), (2, MY_CASES), said)


if __name__ == "__main__":
    unittest.main()
