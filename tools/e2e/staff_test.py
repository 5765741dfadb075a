"""The staff's own cases, regrades, and submissions that must not disturb a class."""

import csv
import json
import re
import unittest

from solutions import FAULTS, MERGE, write_solution
from support import CliTest

BRIEFLY = ["--checks", 2000]
TWO_GOALS = "before: 2048 2048 0 0/0 0 0 0/0 0 0 0/0 0 0 0\nside: west\nscore: 4096\n"
PAIR = TWO_GOALS.replace("2048", "2").replace("4096", "4")
STOPS_AT_2048 = [(MERGE, "if (open && value < 2048 && slid[used - 1] == value) {")]
RUBRIC = """\
tasks: {tilt: 10}
cases:
  - {file: more/corners.yaml, name: Corner cases, points: 5, visibility: after_published}
  - {file: easy.yaml, points: 1}
"""


class StaffTest(CliTest):
    def rows(self):
        return list(csv.DictReader(self.read("g.csv").lstrip("\ufeff").splitlines()))

    def page(self):
        return json.loads(re.search(r'(?s)id="data">(.*?)</script>', self.read("g.html"))[1])

    def test_each_file_of_the_rubric_is_a_task_in_check_and_in_grade(self):
        self.write("staff/rubric.yaml", RUBRIC)
        self.write("staff/more/corners.yaml", TWO_GOALS)
        self.write("staff/easy.yaml", PAIR)
        write_solution(self.dir / "a")
        write_solution(self.dir / "b", changes=STOPS_AT_2048)
        write_solution(self.dir / "c", changes=[("points += 2 * value;", "points += value;")])
        write_solution(self.dir / "d", changes=[("return moved;", "")])
        flags = ["--rubric", "staff/rubric.yaml", "--skeleton", "a", *BRIEFLY]
        self.cli("grade", *"dabc", *flags, "--csv", "g.csv", status=1)
        self.assertEqual(
            [
                [row[key] for key in ("points", "max_points", "easy", "corners")]
                for row in self.rows()
            ],
            [
                ["0", "16", "", ""],
                ["16", "16", "done", "done"],
                ["11", "16", "done", "wrong"],
                ["10", "16", "waiting", "waiting"],
            ],
        )
        screen = self.cli("check", "b", *flags, "--report", "gradescope=r.json", status=1).stdout
        self.assertRegex(
            screen, "(?s)WRONG +Corner cases.*Points: 11 of 16.*Next: fix Corner cases"
        )
        *visible, hidden = json.loads(self.read("r.json"))["tests"]
        self.assertEqual((hidden["tags"], hidden["visibility"]), (["corners"], "after_published"))
        self.assertIn("|2048|2048|", hidden["output"])
        self.assertNotIn("2048", json.dumps(visible))

        self.write("staff/easy.yaml", PAIR.replace("score: 4", "score: 8"))
        self.assertIn("agree with the rules", self.cli("grade", "a", *flags, status=2).stderr)
        self.write("staff/easy.yaml", "before: 2 2\nside: west\nscore: 4\n")
        self.assertIn("no case of `easy`", self.cli("grade", "a", *flags, status=2).stdout)

    def test_a_case_beyond_the_course_is_no_fault_of_another_size(self):
        write_solution(self.dir / "s", "sp24", STOPS_AT_2048)
        self.write("a.yaml", TWO_GOALS)
        tasks = self.report("check", "s", "--cases", "a.yaml", *BRIEFLY, status=1)["tasks"]
        self.assertEqual(
            [task["id"] for task in tasks if task["status"] != "done"], ["other_cases"]
        )

    def test_a_name_that_no_file_can_have_is_only_that_submissions_trouble(self):
        write_solution(
            self.dir / "a",
            changes=[("private int best;", f"private int best; class {'A' * 260} {{}}")],
        )
        write_solution(self.dir / "b")
        self.write("b/proj0/game2048/Other.java", f"package {'a' * 300};")
        self.cli("grade", "a", "b", *BRIEFLY, "--csv", "g.csv", "--out", "out", status=1)
        self.assertEqual(
            [row["faults"] for row in self.rows()], ["the solution does not compile", ""]
        )
        self.assertRegex(self.read("out/a.txt"), r"compiler is that of JDK \d+")

    def test_a_submission_gains_nothing_by_answering_for_the_adapter(self):
        def answering(name, hello, reply):
            serve = f"""static {{
              var in = new java.util.Scanner(new java.io.FileInputStream(java.io.FileDescriptor.in));
              var out = new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out));
              out.println("@2048 hello {hello}");
              while (in.hasNextLine()) {{ String[] words = in.nextLine().split(" "); out.println("@2048 " + ({reply})); }}
            }}"""
            write_solution(
                self.dir / name, changes=[("private int best;", "private int best;" + serve)]
            )

        write_solution(self.dir / "skeleton")
        only_boards = 'words[0].equals("load") ? words[1] : "unsupported"'
        answering("a", "edition=sp21", only_boards)
        answering("b", "edition=sp21 sizes=2", '"unsupported"')
        answering("c", "edition=sp25-hard", only_boards)
        answering("d", "", only_boards)
        self.cli("grade", *"abcd", "--skeleton", "skeleton", *BRIEFLY, "--csv", "g.csv", status=1)
        self.assertEqual([row["points"] for row in self.rows()], ["0"] * 4)

    def test_a_regrade_changes_only_its_rows_and_the_page_shows_everyone_or_says_not(self):
        students = {1: ("甲", "a", "09:00"), 2: ("乙", "b", "10:00"), 10: ("甲", "a", "11:00")}
        roster = ""
        for number, (name, email, time) in students.items():
            write_solution(
                self.dir / f"export/submission_{number}", changes=FAULTS["edge-pair-missed"]
            )
            roster += f"submission_{number}:\n  :submitters:\n  - {{':name': {name}, ':email': {email}@example.org}}\n"
            roster += f"  :created_at: 2026-01-31 {time}:00.000000000 Z\n"
        self.write("export/submission_metadata.yml", roster)
        flags = [*BRIEFLY, "--csv", "g.csv", "--html", "g.html"]
        self.cli("grade", "export", *flags, status=1)
        before = self.rows()
        self.assertTrue(self.read("g.csv").startswith("\ufeff"))
        self.assertEqual(
            [row["submitted_at"][11:16] for row in before], ["09:00", "10:00", "11:00"]
        )
        self.assertEqual(
            ["submission_10" in before[0]["notes"], "submission_1" in before[1]["notes"]],
            [True, False],
        )
        self.assertEqual(
            [one["superseded"] for one in self.page()["students"]], [True, False, False]
        )

        write_solution(self.dir / "export/submission_2")
        self.cli("grade", "./export/submission_2/", *flags)
        after = self.rows()
        self.assertEqual((after[0], after[1]["verdict"], after[2]), (before[0], "pass", before[2]))
        self.assertCountEqual(
            [one["verdict"] for one in self.page()["students"]], ["fail", "pass", "fail"]
        )
        (self.dir / "g.html").unlink()
        self.cli("grade", "export/submission_2", *flags)
        self.assertIn("it lacks 2 submissions", self.page()["warnings"][0])


if __name__ == "__main__":
    unittest.main()
