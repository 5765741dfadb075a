"""A pass is earned: wrong or unchecked code gets none, and right code is not accused."""

import os
import unittest

from solutions import END_OF_TILT, FAULTS, write_game_logic, write_solution
from stages import MODEL_TASKS
from student_styles import write_in_style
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
            self.assertIn("answered `unsupported` to an ordinary tilt", " ".join(text.split()))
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

    def test_nor_is_a_declined_board_unless_not_every_game_can_start_from_it(self):
        self.statuses(2, self.declining('command == "load" and ",8," in words[0]'))
        self.statuses(0, self.declining('command == "load" and words[1] != "score=0"'))

    def test_a_log_of_boards_past_the_limit_names_it(self):
        rest = " 0" * 63 + "\n" + ("0" + " 0" * 64 + "\n") * 64
        self.write("a.log", f"2 2{rest}\n4 2{rest}")
        self.assertIn("limit of 64 squares", self.cli("replay", "a.log", status=2).stderr)

    def test_a_game_is_tested_with_every_tile_that_its_goal_allows(self):
        for goal, largest in [("none", 4096), ("none", 65536), ("8192", 4096)]:
            stops = (MERGE, f"if tiles and tiles[0] == tile != {largest}:")
            engine = self.python_engine(saying(f"goal={goal}"), stops)
            self.cli("hunt", *BRIEFLY, "--impl", engine, status=1)

    def test_it_is_tested_with_no_other_and_not_after_its_win(self):
        for goal in (8, 256, 2048, 8192):
            wins = f"max(map(max, rows)) >= {goal}"
            frozen = ("for turn in range(4):", f"for turn in range(0 if {wins} else 4):")
            self.statuses(0, saying(f"goal={goal}"), frozen)

    def test_with_no_goal_it_is_not_asked_for_a_tile_that_no_4x4_game_can_make(self):
        stops = (MERGE, "if tiles and tiles[0] == tile != 131072:")
        engine = self.python_engine(saying("goal=none"), stops)
        self.cli("hunt", "--checks", 20000, "--impl", engine)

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

    def unfinished(self, *names):
        """For each, the tasks that are wrong or not started, and the ids of its faults."""
        return [
            (
                [
                    task["id"]
                    for task in graded["tasks"]
                    if task["status"] in ("wrong", "not_started")
                ],
                graded["message"],
            )
            for graded in self.report("grade", *names, *BRIEFLY, status=1)["cases"]
        ]

    def test_the_helpers_are_called_as_each_term_calls_them(self):
        start = "    int row = y;\n"
        top_row = [
            (start, start + "assert y < size() - 1;"),
            ("y = size() - 1;", "y = size() - 2;"),
        ]
        jumps = [
            (
                start,
                start
                + "if (y == 0 && lastMerge < 0 && board.get(x, 1) == value && board.get(x, 3) == value && board.get(x, 2) == value) row = 2;",
            )
        ]
        write_solution(self.dir / "a", "sp24", top_row)
        write_solution(self.dir / "b", "fa24", top_row)
        write_solution(self.dir / "c", "fa24", jumps)
        write_solution(self.dir / "d", "sp24", [("points = points + 2 * value;", "")])
        self.assertEqual(
            self.unfinished(*"abcd"),
            [
                ([], ""),
                (["move_tile_up"], "error"),
                (["move_tile_up"], "wrong-board"),
                (["score"], "wrong-score"),
            ],
        )

    def test_one_bug_that_other_code_trips_over_makes_at_most_one_task_wrong(self):
        trusts = (
            "    for (int a = 0;",
            "    if (emptySpaceExists(board)) return true; assert !board.holds(0); for (int a = 0;",
        )
        misses = (
            "(Board board) {\n    return board.holds(0);",
            "(Board board) {\n    return board.get(0, 0) == 0;",
        )
        write_solution(self.dir / "a", changes=[trusts, misses])
        write_solution(
            self.dir / "b",
            changes=[("Tile tile(int col, int row) {", "Tile tile(int col, int row) { col++;")],
        )
        results = self.unfinished("a", "b")
        self.assertEqual((results[0][0], results[1]), (["empty_space"], ([], "error")))

    def test_the_summer_editions_start_with_the_constructors(self):
        of_a_size = ("board = new Board(new int[size][size], 0);", "")
        of_rows = (
            "    board = new Board(rows, start);\n    points = start;\n    best = bestSoFar;\n",
            "",
        )
        not_final = ("final Board", "Board")
        write_solution(self.dir / "a", "su21", [not_final, of_a_size, of_rows])
        write_solution(self.dir / "b", "su21", [not_final, of_a_size])
        write_solution(self.dir / "c", "su23", [("int[size][size]", "int[4][4]")])
        write_solution(self.dir / "d", "su21", [("best = bestSoFar;", "")])
        faults = ["", "error", "bad-reply", "wrong-max-score"]
        self.assertEqual(self.unfinished(*"abcd"), [(["constructors"], fault) for fault in faults])
        screen = self.cli("check", "a", *BRIEFLY, "--edition", "su22", status=1).stdout
        self.assertRegex(screen, r"(?s)Summer 2021 or 2022.*Next: write the constructors")
        screen = self.cli("check", "b", *BRIEFLY, status=1).stdout
        self.assertIn("new Model(4) gives the Model no board", screen)

    def test_what_the_courses_tests_and_its_game_call_must_work(self):
        def with_members(name, text='"" + points', equal="toString().equals(o.toString())"):
            members = f"public String toString() {{ return {text}; }} public boolean equals(Object o) {{ return {equal}; }}"
            write_solution(
                self.dir / name, "su21", [("private int best;", "private int best;" + members)]
            )

        with_members("a")
        with_members("b", text='"" + board.get(size(), 0)')
        with_members("c", equal="false")
        write_solution(self.dir / "d", "sp24", [("public boolean gameOver", "boolean gameOver")])
        write_solution(
            self.dir / "e",
            "fa22",
            [("private int best;", 'private int best; public String toString() { return ""; }')],
        )
        results = self.unfinished(*"abcde")
        self.assertEqual(results[0], ([], ""))
        faults = ["error", "wrong-equals", "missing-method", "missing-method"]
        self.assertEqual(results[1:], [(["whole_games"], fault) for fault in faults])

    def test_check_says_that_an_edit_of_the_board_is_not_handed_in(self):
        write_in_style(
            self.dir / "s", "nested", [("return board.size();", "return board.width();")]
        )
        board = next(self.dir.glob("s/**/Board.java"))
        board.write_text(
            board.read_text().replace(
                "public int size()", "int width() { return size(); } public int size()"
            )
        )
        screen = " ".join(self.cli("check", "s", *BRIEFLY).stdout.split())
        self.assertIn("only Model.java is handed in, but it uses your change to Board.java", screen)

    def test_a_damaged_or_missing_cache_changes_nothing(self):
        write_solution(self.dir / "s", changes=FAULTS["edge-pair-missed"])
        env = os.environ | {"TILTCHECK_CACHE": str(self.dir / "cache")}
        first = self.cli("check", "s", *BRIEFLY, env=env, status=1).stdout
        (kept,) = (self.dir / "cache").iterdir()
        whole = kept.read_bytes()
        for content in (whole, whole.replace(b"board=", b"boars=")):
            kept.write_bytes(content)
            self.assertEqual(self.cli("check", "s", *BRIEFLY, env=env, status=1).stdout, first)
            self.assertEqual(kept.read_bytes(), whole)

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
