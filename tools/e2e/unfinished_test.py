"""`check` on code that is half written, and what small edits prove of it."""

import json
import unittest

from solutions import write_game_logic, write_solution
from stages import GAME_LOGIC_TASKS, MODEL_TASKS
from student_styles import write_in_style
from support import ROOT, CliTest

LATER_TASKS = [c for task in ("tilt_column", "tilt_north", "tilt") for c in GAME_LOGIC_TASKS[task]]
NO_MIN_R = [("row > minR", "row > 0")]


class UnfinishedTest(CliTest):
    def check(self):
        result = self.cli("check", "s", "--checks", 3000, "--report", "json=r.json", status=1)
        self.screen = " ".join(result.stdout.split())
        report = json.loads(self.read("r.json"))
        self.tasks = {task["id"]: task["status"] for task in report["tasks"]}
        self.fault = report["faults"][0]

    def assert_confirmed(self, source, kind):
        (line,) = self.fault["lines"]
        self.assertTrue(line["confirmed"], self.screen)
        self.assertIn(source, line["source"])
        self.assertIn(f"A small change at line {line['line']} makes this task pass.", self.screen)
        self.assertIn(kind, line["why"])
        self.assertIn(f"{line['file']}:{line['line']} ", self.screen)

    def test_each_step_of_the_helper_is_in_progress_and_no_line_is_blamed(self):
        no_merge = [("    if (row > 0 &&", "    if (false &&")]
        no_result = [("      return row;", "      return 0;")]
        for changes, works, step in [
            (no_merge + no_result, "Sliding works.", "Next: add merging."),
            (no_result, "Sliding and merging work.", "Next: return the right value."),
            ([], "`minR` has no effect yet.", "Next: use `minR`."),
        ]:
            with self.subTest(step):
                write_game_logic(self.dir / "s", LATER_TASKS + NO_MIN_R + changes)
                self.check()
                self.assertEqual(self.tasks["move_tile_up"], "in_progress")
                self.assertIn(works, self.screen)
                self.assertIn(step, self.screen)
                self.assertNotIn("WRONG", self.screen)
                self.assertTrue(all(line["confirmed"] for line in self.fault["lines"]))

    def test_a_missing_break_is_named_before_min_r_is_written(self):
        search = """    for (int k = r - 1; k >= 0; k--) {
      if (board[k][c] == 0 && row == k + 1 || board[k][c] == value) row = k + (board[k][c] == 0 ? 0 : 1);
    }
    while (row < 0 &&"""
        changes = LATER_TASKS + NO_MIN_R + [("    while (row > 0 &&", search)]
        write_game_logic(self.dir / "s", changes)
        self.check()
        self.assertEqual(self.fault["name"], "merges-through-blocker")

    def test_a_tile_moved_onto_itself_is_named_before_the_tilt_is_written(self):
        doubles = [
            ("board.set(x, row, value);", "board.set(x, row, row == y ? 2 * value : value);")
        ]
        later = MODEL_TASKS["tilt_column"] + MODEL_TASKS["tilt_north"]
        write_solution(self.dir / "s", "sp24", doubles + later)
        self.check()
        self.assertEqual(self.fault["name"], "tile-moved-onto-itself")

    def test_a_limit_that_is_added_up_is_proved_and_its_value_shown(self):
        call = "moveTileUpAsFarAsPossible(board, r, c, limit)"
        write_game_logic(self.dir / "s", [(f"limit = Math.max(limit, {call})", f"limit += {call}")])
        self.check()
        self.assert_confirmed("limit +=", "what that variable should hold")
        self.assertRegex(self.screen, r"`minR` = \d \((set|passed) at line 31\)")
        self.assertNotIn("Math.max", self.screen + json.dumps(self.fault))

    def test_one_edit_of_each_common_kind_is_proved(self):
        never_reset = [
            ("    ceiling = size() - 1; // RESET\n", ""),
            ("int ceiling;", "int ceiling = 3;"),
        ]
        for style, changes, source, kind in [
            (
                "nested",
                [("merged[to]=true;", "merged[to]=false;")],
                "merged[to]=false",
                "A true or a false",
            ),
            ("helpers", never_reset, "", "not set back"),
            (
                "nested",
                [("Tile t=board.tile(c,r)", "Tile t=board.tile(r,c)")],
                "tile(r,c)",
                "wrong way round",
            ),
            ("nested", [("r>=0;r--", "r>0;r--")], "r>0;r--", "a comparison"),
        ]:
            with self.subTest(changes):
                write_in_style(self.dir / "s", style, changes)
                self.check()
                self.assert_confirmed(source, kind)

    def test_tiles_that_are_compared_as_objects(self):
        write_in_style(
            self.dir / "s",
            "nested",
            [("b.tile(m,n).value()==b.tile(m,n-1).value()", "b.tile(m,n)==b.tile(m,n-1)")],
        )
        self.check()
        self.assertIn("the very same object", self.screen)
        self.assertNotIn("never compared", self.screen)
        self.assert_confirmed("b.tile(m,n)==", "their values")

    def test_an_endless_loop_that_prints_is_known_by_its_turns(self):
        write_in_style(
            self.dir / "s", "helpers", [("next += 1;", 'System.out.println("at " + next);')]
        )
        self.check()
        self.assertEqual(self.tasks["tilt_north"], "wrong")
        # A loop that was stopped by the clock "did not finish in time".
        self.assertIn("A loop in your code never ends.", self.screen)
        self.assertIn("> at ", self.screen)

    def test_a_long_loop_that_ends_is_right(self):
        slow = "if (board.length == 1) { for (int i = 0; i < 1000000; i++) {} } int turns ="
        write_game_logic(self.dir / "s", [("int turns =", slow)])
        self.cli("check", "s", "--checks", 3000)

    def test_only_the_first_compile_error_is_shown_and_in_plain_words(self):
        for change, words in [
            (("      row--;\n    }\n", "      row--;\n    }\n    }\n"), "a closing brace too many"),
            (("row--;", "row--；"), "`；` is a Chinese punctuation mark, and Java needs `;`"),
        ]:
            write_game_logic(self.dir / "s", [change])
            errors = self.cli("check", "s", status=3).stderr
            self.assertIn(words, errors)
            self.assertRegex(errors, r"(?m)^s/proj0/src/game2048logic/GameLogic.java:\d+: error")
            self.assertLessEqual(len(errors.splitlines()), 10)

    def test_a_fixed_size_is_shown_on_a_board_that_has_a_tile(self):
        write_game_logic(self.dir / "s", [("c < board.length;", "c < 4;")])
        result = self.cli("check", "s", "--checks", 3000, status=1)
        first_board = result.stdout.split("[\n")[1].split("]")[0].splitlines()
        self.assertGreater(len(first_board), 2, result.stdout)
        self.assertRegex("".join(first_board), r"\d")

    def test_the_manual_gives_the_remedy_for_dead_arrow_keys(self):
        self.assertRegex(
            (ROOT / "docs/walkthrough.md").read_text(), r"arrow keys.*-Duser.language=en"
        )


if __name__ == "__main__":
    unittest.main()
