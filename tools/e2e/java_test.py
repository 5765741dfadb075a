"""`--java` and `grade`, on solutions of every edition."""

import csv
import io
import os
import shutil
import subprocess
import unittest
import zipfile

from solutions import EDITIONS, END_OF_TILT, FAULTS, WIN_SURVIVES, write_solution
from support import CASE, CliTest, limit_memory


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in [folder, *folder.rglob("*")]}


class JavaTest(CliTest):
    def solution(self, name, edition="sp21", changes=()):
        return write_solution(self.dir / name, edition, changes)

    def grades(self, *args, status):
        self.cli("grade", *args, "--csv", "grades.csv", status=status)
        return {
            row["submission"]: row for row in csv.DictReader(io.StringIO(self.read("grades.csv")))
        }

    def test_every_edition_is_told_apart_and_passes_when_right(self):
        for edition in EDITIONS:
            self.solution(f"class/{edition}", edition)
        before = snapshot(self.dir / "class")
        rows = self.grades(
            *(f"class/{e}" for e in EDITIONS), "--sizes", "all", "--extended", status=0
        )
        self.assertEqual([row["edition"] for row in rows.values()], list(EDITIONS))
        self.assertEqual({row["verdict"] for row in rows.values()}, {"pass"})
        self.assertEqual(snapshot(self.dir / "class"), before)

    def test_any_folder_of_the_solution_will_do_in_any_locale_and_little_memory(self):
        model = self.solution("s", "sp24")
        (self.dir / "tmp").mkdir()
        env = {**os.environ, "LC_ALL": "C", "TMPDIR": str(self.dir / "tmp"), "TEST_TMPDIR": ""}
        for folder in ("s", "s/proj0", model.parent):
            self.cli("run", "--java", folder, env=env, preexec_fn=limit_memory)
        self.assertEqual(os.listdir(self.dir / "tmp"), [])

    def test_each_real_fault_is_named_by_the_corpus_alone(self):
        for name, changes in FAULTS.items():
            self.solution(name, changes=changes)
        for edition in ("fa22", "fa23"):
            self.solution(edition, edition, FAULTS["edge-pair-missed"])
        self.solution("sp24", "sp24", WIN_SURVIVES)
        expected = {name: name for name in FAULTS}
        expected |= {"fa22": "edge-pair-missed", "fa23": "edge-pair-missed"}
        expected |= {"sp24": "win-survives-new-game"}
        for name, row in self.grades(*expected, "--checks", 0, status=1).items():
            self.assertIn(expected[name], row["faults"].split(), name)

    def test_other_sizes_are_demanded_only_on_request_or_by_the_edition(self):
        changes = [("int n = size();", "int n = 4;")]
        self.solution("old", "sp21", changes)
        self.solution("new", "sp24", changes)
        self.cli("run", "--java", "old")
        self.cli("run", "--java", "old", "--sizes", "all", status=1)
        self.assertIn(
            "assumes that the board is 4x4", self.cli("run", "--java", "new", status=1).stdout
        )

    def test_hunt_reports_a_fault_once_in_three_forms(self):
        self.solution("s", changes=FAULTS["merges-through-blocker"])
        result = self.cli("hunt", "--java", "s", "--out", "found.yaml", status=1)
        self.assertEqual(result.stdout.count("FAIL"), 1)
        self.assertIn("Looks like: tiles merge through a blocking tile.", result.stdout)
        self.assertIn(self.read("found.yaml"), result.stdout)
        self.assertIn("@org.junit.Test", result.stdout)
        self.assertEqual(result.stdout, self.cli("hunt", "--java", "s", status=1).stdout)
        before = self.report("run", "found.yaml", "--java", "s", status=1)["cases"][0]["before"]
        self.assertEqual(sorted(n for row in before for n in row if n), [2, 2, 4])

    def test_one_bug_is_one_screen(self):
        self.solution("s", changes=FAULTS["merged-tile-merges-again"])
        grouped = self.cli("run", "--java", "s", status=1).stdout
        failed = int(grouped.splitlines()[-1].split()[2])
        self.assertLess(len(grouped.splitlines()), 70)
        self.assertEqual(
            self.cli("run", "--java", "s", "--all-failures", status=1).stdout.count("FAIL"), failed
        )

    def test_an_exception_shows_the_students_line_and_printing(self):
        action = (
            'System.out.print("@2048 board=2 tilting"); assert side != Side.EAST; return moved;'
        )
        lines = self.solution("s", changes=[(END_OF_TILT, action)]).read_text().splitlines()
        result = self.cli("run", "--java", "s", status=1)
        line = lines.index(action) + 1
        self.assertIn(f"Java threw this at Model.java:{line}: java.lang.Assertion", result.stdout)
        self.assertIn("board=2 tilting", result.stdout)

    def test_any_int_that_the_solution_gives_is_shown_as_it_is(self):
        self.write("case.yaml", CASE)
        for score in (-(2**31), -1, 9, 10, 2**31 - 1):
            with self.subTest(score):
                self.solution("s", changes=[(END_OF_TILT, f"points = {score}; return moved;")])
                result = self.cli("run", "case.yaml", "--java", "s", status=1)
                self.assertIn(f"] {score} (max", result.stdout)

    def test_a_warning_of_the_jvm_is_not_shown_as_the_students_printing(self):
        # The JVM warns when it cannot start a thread, and no machine has a stack this large.
        action = (
            'if (side == Side.EAST) { System.out.println("my own words");'
            'try { new Thread(null, null, "", 1L << 50).start(); } catch (OutOfMemoryError e) {}'
            "assert false; } return moved;"
        )
        self.solution("s", changes=[(END_OF_TILT, action)])
        result = self.cli("run", "--java", "s", status=1)
        self.assertIn("my own words", result.stdout)
        self.assertNotIn("warning", result.stdout)

    def test_a_compile_error_names_the_students_file(self):
        self.solution("s", changes=[("return moved;", "return mooved;")])
        result = self.cli("run", "--java", "s", status=3)
        self.assertRegex(
            result.stderr, r"\ns/proj0/game2048/Model.java:\d+: error: cannot find symbol"
        )

    def test_obstacles_that_do_not_touch_the_logic_are_worked_around(self):
        imports = "import org.junit.Test;\nimport static com.apple.eawt.Application.*;\npublic class Model"
        model = self.solution(
            "s", changes=[("public class Model", imports), ("2048);", "Main.GOAL);")]
        )
        model.write_bytes(model.read_bytes() + "// 向上\n".encode("gbk"))
        self.write("s/proj0/game2048/TestModel.java", "package game2048; class TestModel { broken")
        self.write(
            "s/proj0/game2048/Main.java",
            "package game2048;\npublic class Main {\n  static final int GOAL = 2048;\n"
            "  public static void main(String... a) { new ucb.gui2.TopLevel(); }\n}\n",
        )
        self.write("s/proj0/javalib/ucb.jar", "not an archive")
        result = self.cli("run", "--java", "s")
        self.assertIn("left out `import org.junit.Test;`", result.stdout)
        self.assertIn("used only its constants", result.stdout)

    def test_a_jar_that_the_solution_calls_is_there_when_it_runs(self):
        model = self.solution("s", changes=[("holds(2048)", "holds(lib.Goal.value())")])
        goal = "package lib; public class Goal { public static int value() { return 2048; } }"
        subprocess.run(["javac", self.write("Goal.java", goal)], cwd=self.dir, check=True)
        with zipfile.ZipFile(model.parents[1] / "library.jar", "w") as jar:
            jar.write(self.dir / "Goal.class", "lib/Goal.class")
        self.cli("run", "--java", "s", status=0)

    def test_what_cannot_be_tested_is_refused_by_name(self):
        self.write(
            "old/game2048/Model.java", "package game2048; class Model { Model(int size) {} }"
        )
        self.assertIn("2018", self.cli("run", "--java", "old", status=3).stderr)
        self.solution("class/a")
        self.solution("class/b", "fa22")
        self.assertIn("several solutions", self.cli("run", "--java", "class", status=3).stderr)
        no_java = {"PATH": str(self.dir)}
        self.assertIn("no usable JDK", self.cli("grade", "class/a", env=no_java, status=3).stderr)

    def test_one_bad_submission_never_stops_the_rest(self):
        submissions = {
            "=right": ([], "pass"),
            "exits": ([(END_OF_TILT, "System.exit(0); return moved;")], "fail"),
            "hangs": (
                [(END_OF_TILT, "while (moved) { System.err.println(1); } return moved;")],
                "fail",
            ),
            "hoards": ([("new int[n];", "new int[n << 28];")], "fail"),
            "broken": ([("return moved;", "")], "error"),
            "empty": ([], "error"),
        }
        for name, (changes, _) in submissions.items():
            self.solution(name, changes=changes)
        shutil.rmtree(self.dir / "empty/proj0")
        rows = self.grades(*submissions, "--timeout", 2, "--checks", 2000, "--out", "out", status=1)
        self.assertEqual(
            [row["verdict"] for row in rows.values()], [v for _, v in submissions.values()]
        )
        self.assertIn("'=right", rows)
        self.assertIn("missing return", self.read("out/broken.txt"))
        self.assertIn("used up all the memory", self.read("out/hoards.txt"))
        self.assertFalse((self.dir / "out/=right.yaml").exists())
        self.cli("run", "out/exits.yaml", "out/hangs.yaml")


if __name__ == "__main__":
    unittest.main()
