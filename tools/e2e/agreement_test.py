"""Every solution that the tests have, through `check` and `grade` and each of their reports.

Each is checked once in English and graded once in Chinese, for all the tests here.
TILTCHECK_REWRITE_GOLDEN=1 rewrites the golden files.
"""

import csv
import json
import os
import re
import subprocess
import tempfile
import unicodedata
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from solutions import (
    EDITIONS,
    END_OF_TILT,
    FAULTS,
    GAME_LOGIC_FAULTS,
    WIN_SURVIVES,
    write_game_logic,
    write_solution,
)
from stages import tasks_of, write_stage
from student_styles import STYLES, write_in_style
from support import BINARY, ROOT, CliTest, english_in

BRIEFLY = ["--checks", "3000"]
STAGED = ("sp21", "sp24", "sp25")
TASK_BY_FAULT = {
    "changed-without-move": "changed",
    "merges-through-blocker": "tilt_north",
    "edge-pair-missed": "move_exists",
    "score-zeroed-at-end": "score",
    "overruns-full-line": "tilt_north",
}


def write_every_solution(top):
    for edition in EDITIONS.keys() - STAGED:
        write_solution(top / edition, edition)
    for edition in STAGED:
        order = list(tasks_of(edition))
        for count in range(len(order) + 1):
            write_stage(top / f"{edition}-{count}", edition, order[:count])
    for fault, changes in FAULTS.items():
        write_solution(top / fault, "sp21", changes)
    for task, changes in GAME_LOGIC_FAULTS.items():
        write_game_logic(top / f"wrong-{task}", changes)
    for style in STYLES:
        write_in_style(top / style, style)
    write_solution(top / "win-survives", "sp24", WIN_SURVIVES)
    write_solution(
        top / "two-bugs", "sp21", FAULTS["edge-pair-missed"] + FAULTS["changed-without-move"]
    )
    write_solution(top / "does-not-compile", "sp21", [("return moved;", "return moved")])
    write_game_logic(top / "hard-mode", project="proj0_hardmode")
    write_game_logic(top / "only-a-helper", [("    return 0;", "    return -1;")])


def ids_of(faults):
    return list(dict.fromkeys(fault["name"] for fault in faults))


def without_words(data):
    if isinstance(data, list):
        return list(map(without_words, data))
    if isinstance(data, dict):
        worded = {"explanation", "remarks", "what", "why"}
        return {key: without_words(value) for key, value in data.items() if key not in worded}
    return data


def width_of(line):
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in line)


class AgreementTest(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.top = Path(folder.name)
        write_every_solution(cls.top)
        cls.names = sorted(path.name for path in cls.top.iterdir())

        def check(name):
            reports = [f"--report=json={name}.json", f"--report=gradescope={name}.gs"]
            return cls.call("check", name, *reports)

        with ThreadPoolExecutor(2) as pool:
            cls.runs = dict(zip(cls.names, pool.map(check, cls.names), strict=True))
        cls.checked = {name: json.loads(cls.read(f"{name}.json")) for name in cls.names}
        reports = ["--csv", "class.csv", "--html", "class.html", "--out", "out", "--report", "json"]
        cls.graded = json.loads(cls.call("grade", *cls.names, *reports, "--lang=zh").stdout)

    @classmethod
    def call(cls, *words):
        command = [BINARY, *words, *BRIEFLY]
        return subprocess.run(command, cwd=cls.top, capture_output=True, text=True, timeout=600)

    @classmethod
    def read(cls, name):
        return (cls.top / name).read_text()

    def statuses(self, name):
        return {task["id"]: task["status"] for task in self.checked[name]["tasks"]}

    def assert_golden(self, name, text):
        path = ROOT / "tools/e2e/testdata" / name
        if "TILTCHECK_REWRITE_GOLDEN" in os.environ:
            path.write_text(text)
        self.assertEqual(text, path.read_text())

    def test_every_report_gives_the_same_verdict_points_and_ids(self):
        rows = csv.DictReader(self.read("class.csv").splitlines())
        page = json.loads(re.search(r'(?s)id="data">(.*?)</script>', self.read("class.html"))[1])
        everything = zip(self.names, self.graded["cases"], rows, page["students"], strict=True)
        for name, graded, row, student in everything:
            with self.subTest(name):
                checked, gradescope = self.checked[name], json.loads(self.read(f"{name}.gs"))
                verdict = {0: "pass", 1: "fail", 3: "error"}[self.runs[name].returncode]
                self.assertEqual([row["verdict"], student["verdict"]], [verdict] * 2)

                points = [
                    graded["points"],
                    int(row["points"]),
                    student["points"],
                    gradescope["score"],
                ]
                self.assertEqual(points, [checked["points"]] * 4)
                for key in ("edition", "tasks", "faults"):
                    self.assertEqual(
                        without_words(graded.get(key)), without_words(checked.get(key))
                    )

                ids = ids_of(checked["faults"])
                by_test = [
                    test.get("extra_data", {}).get("faults", []) for test in gradescope["tests"]
                ]
                self.assertEqual(list(dict.fromkeys(sum(by_test, []))), ids)
                self.assertEqual(ids_of(student["report"]["faults"]), ids)
                listed = ["代码无法通过编译"] if verdict == "error" else ids
                self.assertEqual((student["faults"], row["faults"]), (listed, " ".join(listed)))

    def test_the_class_has_every_fault_with_its_submission(self):
        self.assertEqual(
            without_words(self.graded["faults"]),
            without_words(
                [
                    f | {"submission": name}
                    for name in self.names
                    for f in self.checked[name]["faults"]
                ]
            ),
        )

    def test_two_bugs_are_two_ids_and_unwritten_code_has_none(self):
        self.assertEqual(
            ids_of(self.checked["two-bugs"]["faults"]), ["edge-pair-missed", "changed-without-move"]
        )
        self.assertEqual(self.checked["sp21-0"]["faults"], [])

    def test_chinese_feedback_is_the_points_and_then_a_screen_like_the_english_one(self):
        for name in self.names:
            with self.subTest(name):
                feedback, checked = self.read(f"out/{name}.txt"), self.checked[name]
                self.assertRegex(feedback, rf"^{name}：\w+\n成绩：{checked['points']} ")
                named = sum("Looks like" in fault["explanation"] for fault in checked["faults"])
                self.assertEqual(feedback.count("可能的原因"), named)
                feedback = feedback.split("# Written by")[0]
                self.assertEqual(english_in(feedback), [])
                self.assertNotRegex(feedback, r"(?m)^ *[，。、；：）」]")
                if "tasks" not in checked:
                    continue
                screen = re.split("\n另外还发现了|\n注意：代码是在", feedback.split("\n\n", 1)[1])[
                    0
                ]
                self.assertLessEqual(len(screen.splitlines()), 50)
                self.assertLessEqual(max(map(width_of, screen.splitlines())), 80)
                boards_and_places = r"(?m)^[\[|\]].*|^  \S+/\w+\.java:\d+"
                self.assertEqual(
                    re.findall(boards_and_places, screen),
                    re.findall(boards_and_places, self.runs[name].stdout),
                )

    def test_a_helper_that_no_tilt_shows_wrong_fails_check_and_the_others_say_so(self):
        self.assertEqual(ids_of(self.checked["only-a-helper"]["faults"]), ["wrong-return-value"])
        self.assertEqual(self.checked["only-a-helper"]["points"], 4)
        hunted = self.call("hunt", "--java", "only-a-helper")
        self.assertEqual(hunted.returncode, 0)
        self.assertIn("the helper methods were not called by themselves", hunted.stdout)

    def test_right_solutions_pass_in_every_style(self):
        for name in [*STYLES, *(EDITIONS.keys() - STAGED), "hard-mode"]:
            self.assertIn("Every task is done", self.runs[name].stdout, name)

    def test_each_stage_gets_its_checklist_and_progress_never_goes_backwards(self):
        for edition in STAGED:
            order = list(tasks_of(edition))
            screens = []
            for count in range(len(order) + 1):
                name, written, left = f"{edition}-{count}", order[:count], order[count:]
                with self.subTest(name):
                    tasks = self.statuses(name)
                    done = [task for task, status in tasks.items() if status == "done"]
                    self.assertEqual(self.runs[name].returncode, 1 if left else 0)
                    self.assertEqual(done[:count], written)
                    self.assertFalse(set(done) & set(left))
                    self.assertNotIn("wrong", tasks.values())
                    if left:
                        self.assertEqual(tasks[left[0]], "not_started")
                screen = self.runs[name].stdout.replace(name, edition)
                screens.append(f"#### Written: {', '.join(written) or 'nothing'}\n{screen}")
            self.assert_golden(f"stages_{edition}.txt", "".join(screens))

    def screen_of_one_bug(self, name, wrong_task):
        tasks = self.statuses(name)
        self.assertEqual([task for task in tasks if tasks[task] == "wrong"], [wrong_task])
        lines = self.runs[name].stdout.splitlines()
        self.assertLessEqual(len(lines), 50)
        self.assertLessEqual(max(map(len, lines)), 80)
        return self.runs[name].stdout.replace(name + "/", "s/")

    def test_one_bug_makes_one_task_wrong_and_fits_on_the_screen(self):
        screens = []
        for fault, task in TASK_BY_FAULT.items():
            screen = self.screen_of_one_bug(fault, task)
            self.assertEqual(self.checked[fault]["faults"][0]["name"], fault)
            self.assertNotRegex(screen, r"[a-z]_[a-z]|`changed`|\.yaml|" + fault)
            screens.append(f"#### {fault}\n{screen}")
        self.assert_golden("faults_sp21.txt", "".join(screens))

    def test_a_helper_of_2025_is_shown_by_the_call_that_went_wrong(self):
        screens = [
            f"#### {t}\n{self.screen_of_one_bug(f'wrong-{t}', t)}" for t in GAME_LOGIC_FAULTS
        ]
        self.assert_golden("faults_sp25.txt", "".join(screens))


class SameDefaultsTest(CliTest):
    def marks(self, *flags, status):
        checked = self.report("check", "s", *flags, status=status)
        graded = self.report("grade", "s", *flags, status=1)["cases"][0]
        self.assertEqual(graded["tasks"], checked["tasks"])
        self.assertEqual(ids_of(graded["faults"]), ids_of(checked["faults"]))
        return checked["points"], graded["status"]

    def test_a_bug_that_only_the_second_half_of_the_hunt_meets_gets_one_mark(self):
        late = "if (++tilts == 40000) { points++; } return moved;"
        counter = ("private int best;", "private int best; static int tilts;")
        write_solution(self.dir / "s", changes=[counter, (END_OF_TILT, late)])
        self.cli("check", "s", "--checks", 50000)
        self.assertEqual(self.marks(status=1), (7, "failed"))

    def test_right_code_that_is_too_slow_gets_one_mark_and_is_not_accused(self):
        nap = "java.util.concurrent.locks.LockSupport.parkNanos(100_000); return moved;"
        write_solution(self.dir / "s", changes=[(END_OF_TILT, nap)])
        self.assertEqual(self.marks("--time-limit", 0.5, status=2), (7, "error"))

    def test_both_take_the_same_flags_for_judging_with_the_same_defaults(self):
        def flags_of(command):
            entries = re.split(
                r"\n\s+(?=--)", self.cli(command, "--help").stdout.split("Example")[0]
            )
            return {entry.split()[0]: " ".join(entry.split()) for entry in entries[1:]}

        of_check, of_grade = flags_of("check"), flags_of("grade")
        differing = {
            flag for flag in of_check | of_grade if of_check.get(flag) != of_grade.get(flag)
        }
        about_output = {"--all", "--show-tests", "--out", "--report", "--csv", "--html", "--jobs"}
        self.assertEqual(differing, about_output | {"--sandbox", "--task", "--watch"})

    def test_own_cases_with_no_hunt_give_a_verdict_and_no_points(self):
        write_solution(self.dir / "s", changes=FAULTS["merged-tile-merges-again"])
        self.write("a.yaml", "before: 2 2 4/0 0 0/0 0 0\nside: west\nscore: 4\n")
        flags = ["s", "--cases", "a.yaml", "--checks", 0]
        screen = self.cli("check", *flags, status=1).stdout
        self.assertRegex(screen, r"(?s)Looks like: a merged tile merges again.*0 passed, 1 failed")
        self.assertNotIn("points", self.report("grade", *flags, status=1)["cases"][0])


if __name__ == "__main__":
    unittest.main()
