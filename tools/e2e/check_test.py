"""`check`, as a student uses it."""

import json
import os
import shutil
import subprocess
import unittest

from solutions import FAULTS, MERGE, write_game_logic, write_solution
from student_styles import write_in_style
from support import BINARY, CliTest

BRIEFLY = ["--checks", 3000]


class CheckTest(CliTest):
    def check(self, *args, status=1):
        """The screen, and the status of each task."""
        screen = self.cli("check", *args, *BRIEFLY, "--report", "json=r.json", status=status).stdout
        tasks = self.read_json("r.json")["tasks"]
        return screen, {task["id"]: task["status"] for task in tasks}

    def read_json(self, name):
        return json.loads(self.read(name))

    def assert_says(self, screen, sentence):
        self.assertIn(sentence, " ".join(screen.split()))

    def test_it_finds_the_project_from_anywhere_in_the_repository(self):
        model = write_solution(self.dir / "repo")
        for folder in ("repo/.git", "repo/lab1/src", "elsewhere/.git"):
            (self.dir / folder).mkdir(parents=True)
        command = [BINARY, "check", *map(str, BRIEFLY)]
        for place in (self.dir / "repo", self.dir / "repo/lab1/src", model.parent):
            result = subprocess.run(command, cwd=place, capture_output=True, text=True)
            self.assertIn("Every task is done", result.stdout, result.stderr)
        result = subprocess.run(command, cwd=self.dir / "elsewhere", capture_output=True, text=True)
        self.assertEqual(result.returncode, 3)
        self.assertIn("tiltcheck check path/to/proj0", result.stderr)
        self.check(model, status=0)

    def test_a_natural_wrong_guess_points_to_check(self):
        model = write_solution(self.dir)
        for words in (["run", "."], ["run", model], ["hunt"]):
            self.assertIn("`tiltcheck check`", self.cli(*words, status=2).stderr)

    def test_help_and_html_are_taken_as_people_guess_them(self):
        self.assertEqual(self.cli("help", "check").stdout, self.cli("check", "--help").stdout)
        self.assertIn(
            "it is one of `check`, `grade`", self.cli("hunt", "--cases", "a", status=2).stderr
        )
        write_game_logic(self.dir)
        self.check("--html", "page.html", status=0)
        self.assertIn("5 of 5 tasks done", self.read("page.html"))

    def test_a_script_on_path_starts_only_the_compiler(self):
        write_game_logic(self.dir / "s")
        script = f'#!/bin/sh\necho "$@" >>{self.dir}/calls\nexec {shutil.which("java")} "$@"\n'
        (self.dir / self.write("shim/java", script)).chmod(0o755)
        self.cli("check", "s", *BRIEFLY, env={"PATH": str(self.dir / "shim")})
        self.assertEqual(len(self.read("calls").splitlines()), 1)

    def test_code_that_does_not_compile_gives_status_3_and_the_line(self):
        write_solution(self.dir / "s", "sp21", [("return moved;", "return moved")])
        self.assertRegex(self.cli("check", "s", status=3).stderr, r"Model\.java:\d+: error")

    def test_code_that_hangs_is_put_down_to_its_task(self):
        # A loop would be known by its turns.
        waits = "if (open && value == 8) new java.util.concurrent.Semaphore(0).acquireUninterruptibly();"
        write_solution(self.dir / "s", "sp21", [(MERGE, waits + MERGE)])
        screen, tasks = self.check("s", "--timeout", 0.5)
        self.assertEqual((tasks["move_exists"], tasks["tilt_north"]), ("done", "wrong"))
        self.assert_says(screen, "Look for a loop that never ends.")

    def test_a_written_method_that_does_nothing_is_wrong_and_gets_its_line(self):
        write_solution(self.dir / "model", "sp21", [("holds(2048)", "holds(4096)")])
        write_game_logic(self.dir / "array", [("r < board.length;", "r > board.length;")])
        write_in_style(
            self.dir / "local", "nested", [("changed=false;", "changed=false; int score=0;")]
        )
        for folder, task, line in [
            ("model", "max_tile", "4096"),
            ("array", "tilt_column", "r > "),
            ("local", "score", "merges are not scored"),
        ]:
            screen, tasks = self.check(folder)
            self.assertEqual(tasks[task], "wrong")
            self.assertIn(line, screen)

    def test_all_shows_every_fault_and_out_saves_cases_that_fail(self):
        write_solution(
            self.dir / "s", "sp21", FAULTS["edge-pair-missed"] + FAULTS["changed-without-move"]
        )
        self.assertEqual(self.check("s")[0].count("Looks like"), 1)
        screen, _ = self.check("s", "--all", "--show-tests", "--out", "found.yaml")
        self.assertEqual((screen.count("Looks like"), screen.count("@org.junit.Test")), (2, 2))
        self.assertEqual(self.report("run", "found.yaml", "--java", "s", status=1)["failed"], 2)
        self.assertEqual(self.report("run", "found.yaml")["passed"], 2)

    def test_every_command_names_a_square_of_2025_by_its_array_indexes(self):
        write_game_logic(self.dir, [("== value) {", "== value && value != 64) {")])
        self.write("a.yaml", "before: 64 0/64 0\nside: north\nafter: 128 0/0 0\n")
        self.assertIn(
            "the 64 at board[0][0] and the 64 at board[1][0] did not merge",
            self.cli("run", "a.yaml", "--java", ".", status=1).stdout,
        )
        hunted = self.cli("hunt", "--java", ".", status=1).stdout
        self.assertRegex(hunted, r"What happened: the 64 at board\[\d\]\[\d\]")

    def test_a_helper_that_does_not_use_min_r_yet_is_told_so(self):
        write_game_logic(self.dir / "s", [("row > minR", "row > 0")])
        screen, _ = self.check("s")
        self.assert_says(screen, "A tile may go no higher than that row")
        self.assertNotIn("merges again", screen)

    def test_hard_mode_counts_a_tilt_north_as_a_start_and_shows_its_fault_first(self):
        only_north = [("    int turns =", "    if (side != Side.NORTH) return;\n    int turns =")]
        write_game_logic(self.dir / "s", only_north, "proj0_hardmode")
        screen, tasks = self.check("s")
        self.assertEqual(tasks["tilt"], "in_progress")
        self.assert_says(screen, "Next: make it work towards EAST, SOUTH and WEST.")
        write_game_logic(self.dir / "s", [*only_north, ("== value", "== 1")], "proj0_hardmode")
        self.assert_says(self.check("s")[0], "Before tilt(board, Side.NORTH)")

    def test_a_tile_that_jumps_a_merged_one_is_not_said_to_merge_again(self):
        jump = "if (!open && used == 2 && slid[0] == value && slid[1] == value) {"
        jump += "slid[0] += value; points += 2 * value; } else "
        write_solution(self.dir / "s", "sp21", [(MERGE, jump + MERGE)])
        self.assert_says(self.check("s")[0], "Looks like: a tile jumps over a just-merged tile.")

    def test_a_second_merge_that_needs_four_tiles_is_still_named(self):
        write_solution(
            self.dir / "s", "sp21", [("        open = false;", "        open = used > 1;")]
        )
        self.assert_says(self.check("s")[0], "Looks like: a merged tile merges again")

    def test_what_the_helper_returns_depends_on_the_term(self):
        write_game_logic(self.dir / "s", [("    return 0;", "    return minR;")])
        self.check("s", status=0)
        self.check("s", "--edition", "su25", status=0)
        screen, tasks = self.check("s", "--edition", "sp25")
        self.assertEqual(tasks["move_tile_up"], "wrong")
        self.assert_says(screen, "but it should return 0.")

    def test_it_tests_the_mode_that_the_student_worked_in(self):
        self.write(
            "s/proj0/src/game2048logic/GameLogic.java",
            "package game2048logic;\nimport game2048rendering.Side;\npublic class GameLogic {\n"
            "  public static void tilt(int[][] board, Side side) {\n    return;\n  }\n}\n",
        )
        write_game_logic(self.dir / "s", project="proj0_hardmode")
        screen, tasks = self.check("s", status=0)
        self.assertEqual(list(tasks), ["tilt", "other_sizes"])
        self.assertIn("s/proj0_hardmode/src/game2048logic/GameLogic.java", screen)

    def test_an_annotation_is_ignored_but_an_import_in_use_is_never_dropped(self):
        side = "import game2048rendering.Side;"
        annotated = [
            (side, side + "\nimport org.jetbrains.annotations.NotNull;"),
            ("tiltUp(int[][] board)", "tiltUp(int[] @NotNull [] board)"),
        ]
        write_game_logic(self.dir / "s", annotated)
        self.check("s", status=0)
        in_use = [
            (side, side + "\nimport absent.Queue;"),
            ("int limit = 0;", "int limit = 0; Queue q;"),
        ]
        write_game_logic(self.dir / "s", in_use)
        self.assertIn("package absent does not exist", self.cli("check", "s", status=3).stderr)

    def test_it_finds_the_jdk_where_intellij_puts_it(self):
        write_game_logic(self.dir / "s")
        jdk = os.path.dirname(os.path.dirname(os.path.realpath(shutil.which("javac"))))
        for number, place in enumerate(
            [".jdks/21", "Applications/IDEA.app/Contents/jbr/Contents/Home"]
        ):
            home = self.dir / str(number)
            (home / place).parent.mkdir(parents=True)
            (home / place).symlink_to(jdk)
            self.cli("check", "s", *BRIEFLY, env={"HOME": str(home), "PATH": str(home)})

    def test_a_jdk_on_path_is_found_behind_a_runtime(self):
        write_game_logic(self.dir / "s")
        (self.dir / self.write("runtime/java", "#!/bin/sh\nexit 1\n")).chmod(0o755)
        jdk = os.path.dirname(os.path.realpath(shutil.which("javac")))
        self.cli("check", "s", *BRIEFLY, env={"PATH": f"{self.dir}/runtime:{jdk}"})


if __name__ == "__main__":
    unittest.main()
