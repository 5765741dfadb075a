"""`hunt --play` on real processes and terminals, and `replay` on what such games print."""

import shlex
import subprocess
import sys
import unittest
from pathlib import Path

from support import CASE, CliTest, wait_until

GAME = str(Path(__file__).with_name("terminal_game.py").absolute())
BRIEFLY = ["--checks", 500]


def game(*words):
    return ["--play", shlex.join([sys.executable, GAME, *words])]


def script(text):
    return ["--play", shlex.join(["sh", "-c", text])]


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


class PlayTest(CliTest):
    def test_a_right_game_passes_however_it_takes_its_keys(self):
        for way, keys in [("lines", "with Enter"), ("keys", "`d`\n"), ("curses", "arrow keys")]:
            with self.subTest(way):
                result = self.cli("hunt", *game(way), *BRIEFLY)
                self.assertIn(keys, result.stdout)
                self.assertNotIn("does not plainly show a score", result.stdout)
                self.assert_ends(result, "500 checks, no fault found")

    def test_a_fault_is_named_and_can_be_kept_as_a_case_and_as_a_recording(self):
        files = ["--out", "case.yaml", "--record", "games.yaml"]
        result = self.cli("hunt", *game("curses", "merges-again"), *files, status=1)
        self.assertRegex(
            result.stdout, r"(?s)Before tilting.*\| +\d+\|.*Looks like: .*merges again"
        )
        self.cli("run", "case.yaml")
        self.cli("replay", "games.yaml")

    def test_the_reports_have_the_fault(self):
        report = self.report(
            "hunt", *game("lines", "idle-tile"), "--report", "html=a.html", status=1
        )
        self.assertEqual([fault["name"] for fault in report["faults"]], ["adds-tile-without-move"])
        self.assertIn("moves nothing", self.read("a.html"))

    def test_a_crash_is_shown_with_what_the_game_printed(self):
        result = self.cli("hunt", *game("lines", "crashes"), status=1)
        self.assertIn("IndexError: no such square", result.stdout)

    def test_a_program_that_is_no_game_is_refused_and_nothing_of_it_is_left(self):
        deaf = "(trap '' HUP; exec sleep 300) & echo $! >child; echo loading; wait"
        result = self.cli("hunt", *script(deaf), "--timeout", 0.3, status=3)
        self.assertRegex(result.stderr, r"(?s)shows no board.*loading")
        wait_until(lambda: not is_alive(self.read("child").strip()))
        self.assertIn("status 4", self.cli("hunt", *script("exit 4"), status=3).stderr)
        board = r"printf '2 0 0\n0 0 0\n0 0 2\n'; sleep 300"
        result = self.cli("hunt", *script(board), "--timeout", 0.3, status=3)
        self.assertIn("does not read the keys", result.stderr)

    def test_flags_that_do_not_go_together_are_refused(self):
        self.cli("hunt", *game("lines"), "--impl", "x", status=2)
        self.cli("hunt", *game("lines"), "--time-limit", 5, status=2)
        self.cli("hunt", "--impl", "x", "--keys", "wasd", status=2)
        self.assertIn(
            "new-tiles", self.cli("hunt", *game("lines"), "--ignore", "x", status=2).stderr
        )

    def test_a_game_that_is_given_to_another_command_is_pointed_here(self):
        self.assertIn("hunt --play", self.cli("check", GAME, status=2).stderr)
        ended = self.cli("run", "--impl", "sh -c 'read key; exit 1'", status=3)
        self.assertRegex(ended.stderr, r"(?s)tiltcheck adapter.*hunt --play")
        drawn = "\x1b[H\x1b[2JScore 0\x1b[2d\x1b[1G|\x1b[7G|\x1b[13G| 2"
        self.assertIn(
            "hunt --play", self.cli("replay", self.write("a.log", drawn), status=2).stderr
        )


class LogTest(CliTest):
    def test_the_fault_of_a_log_is_named(self):
        log = "8 4 4 0\n0 0 0 0\n2 0 0 0\n\nleft\n16 0 0 0\n0 0 2 0\n2 0 0 0\n"
        log = log.replace("\n\n", "\n0 0 0 0\n") + "0 0 0 0\n"
        result = self.cli("replay", self.write("a.log", log), "--html", "a.html", status=1)
        self.assertRegex(result.stdout, "Looks like: .*merges again")
        self.assertRegex(self.read("a.html"), "Looks like: .*merges again")

    def test_a_log_with_a_score_of_its_own_can_still_be_replayed_and_converted(self):
        self.write("a.log", "Score: 0\n2 2 0\n0 0 0\n0 0 0\nScore: 1\n4 0 0\n0 0 0\n0 0 2\n")
        self.cli("replay", "a.log", status=1)
        self.cli("replay", "a.log", "--ignore", "score")
        self.assertIn("score: 4", self.cli("convert", "a.log", "--ignore", "score").stdout)

    def test_an_animation_is_pointed_to_the_command_that_can_play_it(self):
        frames = ["0 0 0 8", "0 0 8 0", "0 8 0 0", "8 0 0 0", "8 0 0 2"]
        self.write("a.log", "\n".join(f"{row}\n0 0 0 0\n4 0 0 0\n0 0 0 0\n" for row in frames))
        self.assertIn("hunt --play", self.cli("replay", "a.log", status=2).stderr)

    def test_a_suite_of_right_tests_is_not_accused_as_if_it_were_a_game(self):
        def test(before, after):
            return f"Given\n{before}\nWhen I press left\nThen\n{after}\n\n"

        self.write(
            "a.feature",
            test("|4|4|0|\n|0|0|8|\n|0|0|0|", "|8|0|0|\n|8|0|0|\n|0|0|0|")
            + test("|0|64|0|\n|2|0|32|\n|0|0|2|", "|64|0|0|\n|2|32|0|\n|2|0|0|"),
        )
        self.assertIn("cannot tell", self.cli("replay", "a.feature", status=2).stderr)

    def test_a_key_log_with_no_known_key_is_no_pass(self):
        self.cli("replay", self.write("a.log", "T 2 0 0\nT 2 1 1\nK North\nK West\n"), status=2)

    def test_a_game_that_cannot_be_read_keeps_its_number(self):
        third = CASE.replace("name: ", "name: third ")
        self.write("a.yaml", f"{CASE}---\nbefore: 3 3\nside: up\n---\n{third}")
        self.assertNotIn("third", self.cli("replay", "a.yaml", "--game", 2, status=2).stdout)
        self.assertIn("third", self.cli("replay", "a.yaml", "--game", 3, status=2).stdout)

    def test_a_page_that_opens_at_a_move_still_has_every_game(self):
        wrong = CASE.replace("score: 4", "score: 8").replace("name: ", "name: second ")
        self.write("a.yaml", f"{CASE}---\n{wrong}")
        self.cli("replay", "a.yaml", "--at", 1, "--html", "a.html", status=1)
        self.assertIn("second", self.read("a.html"))


if __name__ == "__main__":
    unittest.main()
