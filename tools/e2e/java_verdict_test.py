"""Wrong Java never passes, nothing untrue is said of it, and our trouble is never its result."""

import csv
import io
import os
import re
import resource
import unittest

from solutions import END_OF_TILT, FAULTS, MERGE, write_solution
from support import CliTest

START_OF_TILT = "    int n = size();\n"
SKELETON = [
    ("lane < n;", "lane < 0;"),
    ("(Board board) {\n    return board.holds(0);", "(Board board) {\n    return false;"),
    ("return board.holds(2048);", "return false;"),
    ("a < board.size();", "a < 0;"),
    ("    }\n    return board.holds(0);", "    }\n    return false;"),
]


class JavaVerdictTest(CliTest):
    def solution(self, name, changes=(), edition="sp21"):
        return write_solution(self.dir / name, edition, changes)

    def grades(self, *args, status):
        result = self.cli("grade", *args, "--csv", "grades.csv", status=status)
        rows = csv.DictReader(io.StringIO(self.read("grades.csv")))
        return result.stdout, {row["submission"]: row for row in rows}

    def test_no_wrong_submission_passes(self):
        stray = self.solution("stray", FAULTS["merges-through-blocker"])
        self.write("stray/proj0/Model.java", self.solution("right").read_text())
        self.solution("renamed", [("emptySpaceExists", "hasEmptySpace")])
        self.solution(
            "extra", [("emptySpaceExists(Board board", "emptySpaceExists(Board board, int n")]
        )
        self.solution("void", [("boolean tilt(", "void tilt("), ("    return moved;\n", "")])
        self.solution(
            "counter",
            [
                ("private int best;", "private int best; static int tilts;"),
                (START_OF_TILT, START_OF_TILT + "tilts++;"),
                (MERGE, "if (tilts < 5000 && open && slid[used - 1] == value) {"),
            ],
        )
        names = ["right", "stray", "renamed", "extra", "void", "counter"]
        table, rows = self.grades(*names, "--checks", 30000, "--out", "out", status=1)
        self.assertEqual([row["verdict"] for row in rows.values()], ["pass"] + ["fail"] * 5)

        tested = str(stray.relative_to(self.dir))
        self.assertEqual(rows["stray"]["file"], tested)
        self.assertIn("not stray/proj0/Model.java", rows["stray"]["notes"])
        self.assertIn(tested, table)
        for name in ("renamed", "extra"):
            self.assertEqual(rows[name]["faults"], "missing-method")
            feedback = " ".join(self.read(f"out/{name}.txt").split())
            self.assertIn("`public static boolean emptySpaceExists(Board b)`", feedback)
        self.assertEqual(rows["void"]["edition"], "sp21")
        self.assertIn("`public boolean tilt(Side side)`", self.read("out/void.txt"))
        self.assertIn(
            "on earlier games or on chance", " ".join(self.read("out/counter.txt").split())
        )

    def test_a_replay_names_the_fault_that_a_played_game_shows(self):
        keys = "aaawwwdddsss" * 10
        self.cli("play", "--seed", 1, "--record", "game.yaml", stdin=keys + "n" + keys)
        self.solution("right")
        self.assertNotIn("Why", self.cli("replay", "game.yaml", "--java", "right").stdout)
        for fault in ("changed-without-move", "merged-tile-merges-again"):
            self.solution(fault, FAULTS[fault])
            result = self.cli("replay", "game.yaml", "--java", fault, status=1)
            named = self.cli("run", "--java", fault, status=1).stdout
            self.assertIn(re.search("Looks like.*", named)[0], result.stdout)
            self.assertIn("Model.java:", result.stdout)

    def test_every_report_says_which_file_and_edition_were_tested(self):
        self.solution("s")
        formats = ("json", "junit", "tap")
        text = self.cli("run", "--java", "s", *(f"--report={f}=out.{f}" for f in formats)).stdout
        for report in (text, *(self.read(f"out.{f}") for f in formats)):
            self.assertIn("tested s/proj0/game2048/Model.java as the sp21 edition", report)

    def test_the_untouched_skeleton_is_not_written_yet(self):
        self.solution("s", SKELETON)
        faults = self.report("run", "--java", "s", status=1)["faults"]
        self.assertEqual(len(faults), 4)
        for fault in faults:
            self.assertIn("not written yet", fault["explanation"])

    def test_one_exception_copied_to_every_side_is_one_fault(self):
        throws = "".join(
            f'if (side == Side.{side} && board.holds(32)) {{ throw new IllegalStateException("{side}"); }}\n'
            for side in ("NORTH", "EAST", "SOUTH", "WEST")
        )
        self.solution("s", [(START_OF_TILT, START_OF_TILT + throws)])
        for command, flags in [("run", []), ("hunt", ["--checks", 10000])]:
            faults = self.report(command, "--java", "s", *flags, status=1)["faults"]
            self.assertEqual([fault["name"] for fault in faults], ["error"])

    def test_a_full_disk_is_not_the_students_result(self):
        # The sources fit under this limit, and the class file of this method does not.
        padding = "".join(f"int a{i} = {i};" for i in range(900))
        self.solution("s", [(START_OF_TILT, START_OF_TILT + padding)])

        def small_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (22_000, 22_000))

        # Kept classes would meet the limit before the compiler does.
        env = os.environ | {"TILTCHECK_CACHE": str(self.dir / "cache")}
        for command in (["run", "--java", "s"], ["grade", "s", "--csv", "grades.csv"]):
            result = self.cli(*command, preexec_fn=small_files, env=env, status=2)
            self.assertIn("not a fault of the solution", result.stderr)
            self.assertNotIn("does not compile", result.stdout + result.stderr)
        self.assertFalse((self.dir / "grades.csv").exists())

    def test_the_users_java_settings_and_locale_do_not_matter(self):
        self.solution("s")
        (self.dir / "临时").mkdir()
        settings = {
            "JAVA_TOOL_OPTIONS": "-XX:+UseG1GC",
            "_JAVA_OPTIONS": "-Xms512m",
            "JDK_JAVA_OPTIONS": "-XX:+UseParallelGC",
            "LC_ALL": "C",
            "TMPDIR": str(self.dir / "临时"),
            "TEST_TMPDIR": "",
        }
        self.cli("run", "--java", "s", env=os.environ | settings)

    def test_another_encoding_does_no_harm_in_a_comment_and_is_named_anywhere_else(self):
        model = self.solution("s", [(START_OF_TILT, START_OF_TILT + "// 向上 /* 合并 */\n")])
        text = model.read_text().replace("’", "'")
        model.write_bytes(text.encode("gbk"))
        self.cli("run", "--java", "s")
        model.write_bytes(text.replace("// 向上", "char 方向 = '↑';").encode("gbk"))
        self.assertIn("save it as UTF-8", self.cli("run", "--java", "s", status=3).stderr)

    def test_no_report_replaces_the_solution(self):
        model = self.solution("s")
        source = model.read_text()
        self.cli("run", "--java", "s", "--report", f"text={model}", status=2)
        self.cli("grade", "s", "--csv", model, status=2)
        self.assertEqual(model.read_text(), source)

    def test_grade_removes_and_replaces_only_its_own_files(self):
        self.solution("a")
        self.solution("b", FAULTS["edge-pair-missed"])
        self.solution("c", FAULTS["edge-pair-missed"])
        for name in ("a.yaml", "b.yaml", "b.txt"):
            self.write(f"out/{name}", "my own")
        self.grades("a", "b", "c", "--checks", 0, "--out", "out", status=1)
        self.assertEqual({self.read(f"out/{n}") for n in ("a.yaml", "b.yaml", "b.txt")}, {"my own"})
        self.cli("run", "out/b.feedback.yaml", "out/c.yaml")
        self.solution("c")
        self.grades("c", "--checks", 0, "--out", "out", status=0)
        self.assertFalse((self.dir / "out/c.yaml").exists())

    def test_no_submission_holds_up_the_rest(self):
        hoard = "java.util.List<int[]> all = new java.util.ArrayList<>(); while (moved) { all.add(new int[999]); }"
        nap = "try { Thread.sleep(20); } catch (InterruptedException e) { return false; }"
        self.solution("hoards", [(END_OF_TILT, hoard + " return moved;")])
        self.solution("sleeps", [(END_OF_TILT, nap + " return moved;")])
        _, rows = self.grades("hoards", status=1)
        self.assertEqual(rows["hoards"]["faults"], "out-of-memory")
        _, rows = self.grades("sleeps", "--time-limit", 2, status=1)
        self.assertEqual(rows["sleeps"]["verdict"], "error")
        self.assertIn("time limit of 2 s", rows["sleeps"]["notes"])


if __name__ == "__main__":
    unittest.main()
