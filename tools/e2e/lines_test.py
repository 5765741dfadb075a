"""The lines of a student's own code that are shown with a fault."""

import json
import unittest

from solutions import write_game_logic
from student_styles import write_in_style
from support import CliTest

BRIEFLY = ["--checks", 3000]
NO_BREAK = [("            break;\n", "")]
ALWAYS_CHANGED = [("if(to!=r)", "if(true)")]


class LinesTest(CliTest):
    def first_fault(self, *args):
        self.screen = self.cli(*args, *BRIEFLY, "--report", "json=r.json", status=1).stdout
        self.fault = json.loads(self.read("r.json"))["faults"][0]
        self.assertLessEqual(len(self.fault["lines"]), 3)
        for line in self.fault["lines"] + self.fault["facts"]:
            text = (self.dir / line["file"]).read_text().splitlines()[line["line"] - 1]
            self.assertEqual(text.strip(), line["source"])

    def check(self, style, changes, *args):
        write_in_style(self.dir / "s", style, changes)
        self.check_folder(*args)

    def check_folder(self, *args):
        self.first_fault("check", "s", *args)
        lines = self.screen.splitlines()
        self.assertLessEqual(len(lines), 50, self.screen)
        self.assertLessEqual(max(map(len, lines)), 80, self.screen)

    def assert_fact(self, source, what, wrong=False):
        found = [f for f in self.fault["facts"] if source in f["source"] and what in f["what"]]
        self.assertIn(wrong, [fact["wrong"] for fact in found], self.fault["facts"])

    def assert_remark(self, sentence):
        self.assertIn(sentence, " ".join(self.fault["remarks"]))

    def assert_place(self, source, among=1):
        places = [line["source"] for line in self.fault["lines"][:among]]
        self.assertTrue(any(source in place for place in places), self.screen)

    def test_a_move_over_a_tile_is_marked_with_the_end_of_the_block_that_lacks_a_break(self):
        self.check("nested", NO_BREAK)
        self.assert_fact(
            "// MOVE", "merged the 2 at (0, 1) into the 2 at (0, 3), over the 4 at (0, 2)", True
        )
        self.assert_fact("// TARGET", "set `to` to 3, which chose")
        self.assertIn("The code goes on there when it should stop.", self.fault["lines"][0]["why"])
        self.assertIn("// EQUAL", "".join(self.screen.splitlines()[-4:]))

    def test_a_target_is_followed_through_a_parameter_to_the_method_that_returned_it(self):
        self.check("helpers", [("      ceiling = target - 1;", "")])
        self.assert_fact("// MOVE", "had just merged", wrong=True)
        self.assert_fact("// MERGE_TARGET", "returned 3, which chose")
        self.assert_place("// SAME")

    def test_squares_are_those_of_the_board_as_it_is_printed_whatever_the_view(self):
        self.check("nested", [("merged[to]=true;", "merged[to]=side!=Side.SOUTH;")])
        self.assert_fact("// VIEW", "viewed the board from the SOUTH")
        self.assert_fact("// MOVE", "into the 4 at (0, 0)", wrong=True)

    def test_a_view_that_is_not_turned_back(self):
        self.check("nested", [("    board.setViewingPerspective(Side.NORTH);\n", "")])
        self.assert_remark("The board was not turned back")
        self.assert_place("return changed;")

    def test_a_tile_that_is_left_behind(self):
        self.check("nested", [("r>=0;r--", "r>0;r--")])
        self.assert_remark("The 2 stopped at (0, 0), but it should go to (0, 3).")
        self.assert_place("r>0;r--", among=3)

    def test_the_line_that_set_changed(self):
        self.check("nested", ALWAYS_CHANGED)
        self.assert_fact("// MOVE", "where it already was")
        self.assert_fact("// CHANGED", "set `changed` to true", wrong=True)
        self.assert_fact("return changed", "but `tilt` should return false")
        self.assert_place("// CHANGED")

    def test_changed_is_followed_out_of_helper_methods(self):
        self.check("helpers", [("return from != target;", "return true;")])
        self.assert_fact("moved = true", "set `moved` to true", wrong=True)
        self.assert_place("// MOVE")

    def test_a_move_after_which_changed_stays_false(self):
        self.check("nested", [("changed=true;", "changed|=merged[to];")])
        self.assert_place("// CHANGED", among=2)

    def test_the_line_that_changed_the_score(self):
        self.check("nested", [("score+=2*", "score+=4*")])
        self.assert_fact("// SCORE", "changed the score from 0 to 8", wrong=True)
        self.assert_remark("The score should go from 0 to 4.")
        self.assert_place("// SCORE")

    def test_a_square_that_a_predicate_never_looked_at(self):
        self.check("nested", [("int i=0;", "int i=1;")])
        self.assert_fact(
            "// FULL", "returned false, but `emptySpaceExists` should return true", True
        )
        self.assert_remark("It never looked at the empty square at (0, ")
        self.assert_place("// COLUMNS")

    def test_a_pair_that_a_predicate_never_compared(self):
        self.check("helpers", [("col >= 0 && row >= 0", "col > 0 && row > 0")])
        self.assertRegex(self.fault["remarks"][0], r"It never compared the \d+ at .* with the")
        self.assert_place("// INSIDE")

    def test_code_that_compares_with_equals_is_not_said_to_have_missed_a_comparison(self):
        self.check("clever", [("i >= n &&", "i > n &&")])
        self.assertNotIn("never", " ".join(self.fault["remarks"]))
        self.assertNotEqual(self.fault["lines"], [])

    def test_the_line_at_which_a_predicate_returned_true(self):
        self.check("nested", [("==2048", ">=1024")])
        self.assert_fact("// WON", "returned true", wrong=True)
        self.assert_place(">=1024")

    def test_a_field_that_outlives_its_game(self):
        sticky = [
            ("boolean over = max", "over |= max"),
            ("int score, best;", "int score, best; boolean over;"),
        ]
        self.check("nested", sticky)
        self.assert_fact("// OVER", "set the field `over` to true, in an earlier game")
        self.assert_place("// OVER")

    def test_a_field_that_outlives_its_move(self):
        leak = [
            ("      boolean[] merged=new boolean[size()];\n", ""),
            ("merged[", "merged[c]["),
            ("int score, best;", "int score, best; boolean[][] merged = new boolean[4][4];"),
        ]
        self.check("nested", leak)
        self.assert_fact("merged[c][to]=true", "set the field `merged` to true, before this move")
        self.assertIn("not set back", self.fault["lines"][0]["why"])
        self.assertGreater(self.fault["lines"][0]["line"], 25)  # It is in `tilt`.

    def test_a_static_field_that_outlives_its_model(self):
        leak = [
            ("int score, best;", "int score, best; static boolean hasWon;"),
            (
                "return true; // WON\n    return false;",
                "return hasWon = true; // WON\n    return hasWon;",
            ),
        ]
        self.check("nested", leak)
        self.assert_fact("// WON", "set the field `hasWon` to true, in an earlier game")

    def test_the_loop_that_never_ends(self):
        self.check("helpers", [("      next += 1;\n", "")], "--timeout", 0.5)
        self.assert_fact("// WHILE", "and had still not ended", wrong=True)
        self.assertIn("// WHILE", self.screen.splitlines()[-3])

    def test_an_exception_in_the_courses_code_is_shown_at_the_students_own_line(self):
        self.check(
            "helpers", [("next < ceiling && tile(col, next + 1) ==", "tile(col, next + 1) ==")]
        )
        self.assert_fact("// WHILE", "ArrayIndexOutOfBoundsException", wrong=True)
        self.assert_place("// WHILE")

    def test_a_class_of_the_students_own_is_observed_whatever_its_syntax(self):
        self.check("clever", [(" && merged != at.row() + 1", "")])
        self.assert_fact("// MOVE", "had just merged", wrong=True)
        self.assertTrue(self.fault["lines"][0]["file"].endswith("Slider.java"))

    def test_the_writes_to_the_array_of_2025(self):
        write_game_logic(self.dir / "s", [("r, c, limit)", "r, c, 0)")])
        self.check_folder()
        self.assert_fact("+= value", "changed board[0][0] from 2 to 4")
        self.assert_fact("+= value", "changed board[0][0] from 4 to 8", wrong=True)
        self.assert_fact("r, c, 0)", "`minR` = 0")
        self.assert_place("r, c, 0)")

    def test_an_array_that_is_not_turned_back(self):
        write_game_logic(self.dir / "s", [("rotateRight(board)", "rotateLeft(board)")])
        self.check_folder()
        self.assert_fact("rotateLeft", "turned the board to the left")
        self.assert_place("rotateLeft")

    def test_a_number_that_fixes_the_size(self):
        write_game_logic(self.dir / "s", [("c < board.length;", "c < 4;")])
        self.check_folder()
        self.assert_place("c < 4")

    def test_hunt_and_run_give_the_lines_too(self):
        write_in_style(self.dir / "s", "nested", ALWAYS_CHANGED)
        self.first_fault("hunt", "--java", "s")
        self.assert_place("// CHANGED")
        self.assertIn("makes these cases pass", self.screen)
        self.assertIn("changed=true; // CHANGED", self.cli("run", "--java", "s", status=1).stdout)

    def test_a_run_that_differs_when_it_is_watched_is_shown_without_facts(self):
        watched = 'System.getProperty("sun.java.command").contains("Observer")'
        self.check("nested", [("if(to!=r)", f"if(to!=r||!{watched})")])
        self.assertEqual((self.fault["name"], self.fault["facts"]), ("changed-without-move", []))
        self.assertIn("it gave another result", " ".join(self.screen.split()))

    def test_code_that_cannot_be_instrumented_is_judged_all_the_same(self):
        # The variable hides the name of the package that the instrumented code calls.
        hidden = [("int score, best;", "int score, best, tiltcheck;")]
        self.check("nested", ALWAYS_CHANGED + hidden)
        self.assertEqual((self.fault["name"], self.fault["lines"]), ("changed-without-move", []))
        self.assertIn("could not build or start a copy", " ".join(self.screen.split()))

    def test_nothing_is_written_in_the_students_folder(self):
        write_in_style(self.dir / "s", "nested", NO_BREAK)

        def contents():
            return {path: path.is_file() and path.read_bytes() for path in self.dir.glob("s/**/*")}

        before = contents()
        self.check_folder()
        self.assertEqual(contents(), before)


if __name__ == "__main__":
    unittest.main()
