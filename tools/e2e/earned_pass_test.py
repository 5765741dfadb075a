"""A pass is earned: wrong or unchecked code gets none, and right code is not accused."""

import unittest

from solutions import END_OF_TILT, FAULTS, write_game_logic, write_solution
from stages import MODEL_TASKS
from support import CliTest

HELLO = '"@2048 hello"'
MERGE = "if tiles and tiles[0] == tile:"
REPLY = 'print(f"@2048 board={board} score={score}{extra}"'
BRIEFLY = ["--checks", 3000]


def saying(traits):
    return HELLO, f'"@2048 hello {traits}"'


class EngineTest(CliTest):
    def statuses(self, status, *changes):
        """What `run` and `hunt` print."""
        engine = ["--impl", self.python_engine(*changes)]
        results = [
            self.cli(*words, *engine, status=status) for words in (["run"], ["hunt", *BRIEFLY])
        ]
        return [result.stdout + result.stderr for result in results]

    def declining(self, condition):
        decline = f'    if {condition}:\n        print("@2048 unsupported", flush=True)\n        continue\n'
        return '    if command == "load":', decline + '    if command == "load":'

    def test_a_declined_tilt_is_never_a_pass(self):
        for text in self.statuses(2, self.declining('words == ["south"]')):
            self.assertIn("answered `unsupported` to an ordinary tilt", text)
        self.write("a.log", "2 2\n0 0\n\n4 0\n0 2\n")
        self.write("b.log", "2 0\n2 0\n\n0 2\n4 0\n")
        self.cli(
            "replay",
            "a.log",
            "b.log",
            "--impl",
            self.python_engine(self.declining('words == ["south"]')),
            status=2,
        )

    def test_a_game_is_tested_with_every_tile_that_its_goal_allows(self):
        for goal, largest in [("none", 4096), ("none", 65536), ("8192", 4096)]:
            stops = (MERGE, f"if tiles and tiles[0] == tile != {largest}:")
            engine = self.python_engine(saying(f"goal={goal}"), stops)
            self.cli("hunt", *BRIEFLY, "--impl", engine, status=1)

    def test_it_is_tested_with_no_other_and_not_after_its_win(self):
        for goal in (2048, 8192):
            wins = f"max(map(max, rows)) >= {goal}"
            frozen = ("for turn in range(4):", f"for turn in range(0 if {wins} else 4):")
            self.statuses(0, saying(f"goal={goal}"), frozen)

    def test_a_game_may_call_the_empty_board_over_but_no_other_that_has_a_move(self):
        def stuck(most_tiles):
            few = f"sum(n > 0 for line in rows for n in line) <= {most_tiles}"
            answer = f'extra += " game_over=true" if {few} else ""\n    '
            return REPLY, answer + REPLY

        self.statuses(0, stuck(0))
        self.statuses(1, stuck(1))

    def test_a_program_that_cannot_load_any_board_has_not_started(self):
        def failing(condition):
            return REPLY, f'print("@2048 error no module" if {condition} else ' + REPLY[
                len("print(") :
            ]

        for text in self.statuses(3, failing("True")):
            self.assertIn("cannot even load a board", text)
        self.statuses(1, failing('"8" in board'))


class SolutionTest(CliTest):
    def test_the_sizes_of_the_courses_own_tests_are_demanded(self):
        write_solution(self.dir / "fa23", "fa23", [("int n = size();", "int n = 4;")])
        write_solution(self.dir / "sp24", "sp24", [("new int[line.length]", "new int[10]")])
        for graded in self.report("grade", "fa23", "sp24", status=1)["cases"]:
            wrong = [task["id"] for task in graded["tasks"] if task["status"] != "done"]
            self.assertEqual(wrong, ["other_sizes"])

    def test_a_method_that_the_courses_tests_cannot_call_is_missing(self):
        write_solution(
            self.dir / "a", "sp24", [("public void tiltColumn", "private void tiltColumn")]
        )
        write_solution(self.dir / "b", "sp24", [("tiltColumn", "column"), ("moveTileUp", "move")])
        write_solution(self.dir / "c", "fa22", [("public void tilt", "private void tilt")])
        write_game_logic(self.dir / "d", [("public static void tilt(", "static void tilt(")])
        write_game_logic(self.dir / "e", [("public static void tiltUp", "static void tiltUp")])
        write_game_logic(self.dir / "f", [("moveTileUp", "move")])
        self.write("f/proj0/tests/tester2048/TestTask2.java", "")
        for graded in self.report("grade", *"abcdef", *BRIEFLY, status=1)["cases"]:
            self.assertEqual(graded["message"], "missing-method", graded["name"])

    def test_some_games_start_as_the_real_game_does(self):
        def with_a_constructor(name, sets):
            empty = f"public Model(int n) {{ board = new Board(new int[n][n], 0); {sets} }}"
            changes = [
                ("private int best;", f"private int best; int[] seen; {empty}"),
                ("best = bestSoFar;", "best = bestSoFar; seen = new int[1];"),
                (END_OF_TILT, "seen[0]++; return moved;"),
            ]
            write_solution(self.dir / name, changes=changes)

        with_a_constructor("right", "seen = new int[1];")
        with_a_constructor("wrong", "")
        self.cli("check", "right", *BRIEFLY)
        screen = " ".join(self.cli("check", "wrong", *BRIEFLY, status=1).stdout.split())
        self.assertRegex(screen, r"starts with new Model\(4\).*WRONG whole games")

    def test_a_predicate_that_throws_does_not_make_an_untouched_tilt_wrong(self):
        throws = ("for (int a = 0;", "assert !board.holds(0); for (int a = 0;")
        asks = (END_OF_TILT, "finished(); return moved;")
        write_solution(self.dir / "untouched", changes=[throws, asks, *MODEL_TASKS["tilt_north"]])
        write_solution(self.dir / "written", changes=[throws, asks])
        graded = self.report("grade", "untouched", "written", *BRIEFLY, status=1)["cases"]
        statuses = [{task["id"]: task["status"] for task in each["tasks"]} for each in graded]
        self.assertEqual([each["tilt_north"] for each in statuses], ["not_started", "waiting"])

    def test_a_copy_that_is_put_away_is_not_taken_for_the_solution(self):
        wrong = write_solution(self.dir / "other", changes=FAULTS["edge-pair-missed"])
        self.write("s/Model.java", wrong.read_text())
        write_solution(self.dir / "s/old")
        said = self.cli("check", "s", status=3).stderr
        self.assertRegex(said, r"s/old/proj0/game2048/Model.java and s/Model.java")

    def test_a_source_is_found_however_it_is_written_and_its_limit_is_named(self):
        model = write_solution(self.dir / "s")
        text = model.read_text().replace(
            "package game2048;", "// a\npackage /* b */ game2048 // c\n;"
        )
        model.write_bytes(text.replace("\n", "\r").encode())
        self.cli("run", "--java", "s")
        model.write_text(text + " " * (4 << 20))
        self.assertIn("limit of 4 MiB", self.cli("check", "s", status=3).stderr)


if __name__ == "__main__":
    unittest.main()
