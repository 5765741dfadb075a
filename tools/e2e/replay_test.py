"""`play`, `replay` and `convert`."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import termios
import unittest

from support import BINARY, CliTest, wait_until

KEYS = "wasd" * 30 + "n" + "hjlk" * 5
NEVER_MERGES_8 = ("if tiles and tiles[0] == tile:", "if tiles and tiles[0] == tile != 8:")
ALWAYS_CHANGED = ("changed={rows != before}", "changed=True")


def outcomes(report):
    return [(case["moves"], case["score"], case["board"]) for case in report["cases"]]


class ReplayTest(CliTest):
    def setUp(self):
        super().setUp()
        self.played = self.cli(
            "play", "--seed", 42, "--two-probability", 0.9, "--record", "game.yaml", stdin=KEYS
        )
        self.games = outcomes(self.report("replay", "game.yaml"))
        self.log = self.cli("convert", "game.yaml", "--to", "keylog").stdout

    def test_a_game_is_the_same_in_every_form(self):
        self.assertEqual(len(self.games), 2)
        self.assertIn(self.played.stdout, self.cli("replay", "game.yaml").stdout)
        chinese = self.log.replace("Up", "向上箭头").replace("Left", "←")
        for stored in [
            self.log.encode(),
            self.log.replace("\n", " \r\n").encode("utf-16"),
            chinese.rstrip().encode("gbk"),
            chinese.encode("utf-8-sig"),
        ]:
            self.write("game.log", stored)
            self.assertEqual(outcomes(self.report("replay", "game.log")), self.games)
        again = self.cli("convert", "game.log").stdout
        self.assertEqual(outcomes(self.report("replay", "-", stdin=again)), self.games)

    def test_printed_boards_are_a_recording_too(self):
        shown = self.cli("replay", "game.yaml", "--all").stdout
        self.assertEqual(outcomes(self.report("replay", "-", stdin=shown)), self.games)
        converted = self.cli("convert", "-", stdin=shown).stdout
        self.assertEqual(outcomes(self.report("replay", "-", stdin=converted)), self.games)

    def test_a_wrong_printed_board_is_shown_and_saved_as_a_case(self):
        self.write(
            "log", "[2, 2, 4]\n[0, 0, 0]\n[0, 0, 0]\nleft\n[8, 0, 0]\n[0, 0, 0]\n[0, 0, 2]\n"
        )
        result = self.cli("replay", "log", "--out", "case.yaml", "--html", "a.html", status=1)
        self.assertRegex(result.stdout, r"FAIL log:5.*move 1: .*WEST")
        self.assertIn("(col 0, row 2): expected 4, got 8", result.stdout)
        self.assertNotIn("(col 2, row 0)", result.stdout)
        self.assertIn("no move leads from the board at line 1", self.read("a.html"))
        self.assertIn("side: west", self.read("case.yaml"))
        self.assert_ends(self.cli("run", "case.yaml"), "1 passed, 0 failed")

    def test_keys_alone_need_the_seed(self):
        keys = re.sub("T.*\n", "", self.log)
        self.assertIn("standard output", self.cli("replay", "-", stdin=keys, status=2).stderr)
        self.assertEqual(outcomes(self.report("replay", "-", "--seed", 42, stdin=keys)), self.games)
        result = self.cli("play", "--from", self.write("keys.log", keys), "--seed", 42)
        self.assertEqual(result.stdout, self.played.stdout)

    def test_corruption_is_caught_where_it_is(self):
        lines = self.log.splitlines()
        for index, text, cause in [
            (21, "T 8 0 0", "not 8"),
            (21, "K Up", "changed nothing"),
            (20, "T 2 0 0", "a key was expected"),
        ]:
            log = "\n".join([*lines[:index], text, *lines[index + 1 :]])
            first, second = self.report("replay", "-", stdin=log, status=1)["cases"]
            self.assertEqual((first["line"], second["status"]), (index + 1, "passed"))
            self.assertIn(cause, first["message"])
        text = self.read("game.yaml").replace(f"    score: {self.games[0][1]}\n", "    score: 4\n")
        result = self.cli("replay", "-", stdin=text, status=1)
        self.assertIn(f"after move {self.games[0][0]}", result.stdout)
        self.assertIn(f"score: expected 4, got {self.games[0][1]}", result.stdout)

    def test_a_tile_on_a_taken_square_fails_a_replay_but_is_an_error_in_a_run(self):
        case = "before: 2 2\nsteps:\n- {side: w, score: 4}\n- spawn: {value: 2, col: 0, row: 0}\n"
        self.assertIn("<stdin>:4", self.cli("replay", "-", stdin=case, status=1).stdout)
        self.assertIn("<stdin>:4", self.cli("run", "-", stdin=case, status=2).stderr)

    def test_a_cut_off_file_is_replayed_as_far_as_it_goes(self):
        recording = self.read("game.yaml")
        for text in [
            self.log[: self.log.rindex("T") + 4],
            *(recording[: recording.rindex(word)] for word in ("spawn", "ter:", "]", "_over")),
        ]:
            cases = self.report("replay", "-", stdin=text, status=2)["cases"]
            self.assertEqual([case["status"] for case in cases], ["passed", "error"])
            self.assertIn("cut off", cases[1]["message"])
            self.assertGreaterEqual(cases[1]["moves"], self.games[1][0] - 1)

    def test_no_output_replaces_an_input_or_another_output(self):
        kept = self.read("game.yaml")
        with open(self.dir / "game.yaml") as file:
            result = subprocess.run(
                [BINARY, "replay", "-", "--html", "game.yaml"], cwd=self.dir, stdin=file
            )
        self.assertEqual((result.returncode, self.read("game.yaml")), (2, kept))
        self.assertIn(
            "both", self.cli("replay", "game.yaml", "--html", "a", "--out", "./a", status=2).stderr
        )
        self.cli("play", "--record", "-", status=2)

    def test_a_wrong_game_does_not_become_a_right_key_log(self):
        wrong = self.read("game.yaml").replace("game_over: false", "game_over: true")
        self.cli("convert", "-", "--to", "keylog", stdin=wrong, status=1)

    def test_an_unknown_format_is_refused_with_the_known_ones(self):
        self.assertIn("2048verse", self.cli("replay", "-", stdin="Dear diary\n", status=2).stderr)

    def test_shows_and_saves_the_first_move_where_an_implementation_parts(self):
        self.cli("replay", "game.yaml", "--impl", self.python_engine())
        command = self.python_engine(NEVER_MERGES_8)
        flags = ["--impl", command, "--game", 1, "--out", "move.yaml"]
        move = int(
            re.search(
                r"move (\d+): the impl", self.cli("replay", "game.yaml", *flags, status=1).stdout
            )[1]
        )
        self.assertNotIn("|  16|", self.cli("replay", "game.yaml", "--at", move - 1).stdout)
        self.assertIn("|  16|", self.cli("replay", "game.yaml", "--at", move).stdout)
        later = self.cli("replay", "game.yaml", "--impl", command, "--at", move + 1, status=1)
        self.assertIn(f"move {move}: the impl", later.stdout)
        before = self.report("run", "move.yaml", "--impl", command, status=1)["cases"][0]["before"]
        self.assertEqual(sum(map(sum, before)), 16)
        case = self.cli("convert", "game.yaml", "--at", move).stdout
        self.cli("run", "-", stdin=case)
        self.cli("run", "-", "--impl", command, stdin=case, status=1)

    def test_play_goes_on_from_the_position_after_a_converted_move(self):
        for move in (1, 17):
            self.write("move.yaml", self.cli("convert", "game.yaml", "--at", move).stdout)
            shown = self.cli("replay", "game.yaml", "--at", move).stdout
            self.assertIn(self.cli("play", "--from", "move.yaml").stdout, shown)

    def test_convert_says_that_it_did_not_use_an_edition(self):
        result = self.cli("convert", "game.yaml", "--to", "keylog", "--edition", "sp24")
        self.assertEqual(result.stdout, self.log)
        self.assertIn("--edition was not used", result.stderr)

    def test_convert_refuses_an_unknown_edition(self):
        arguments = ("convert", "game.yaml", "--to", "junit", "--edition", "sp1900")
        self.assertIn("not `sp1900`", self.cli(*arguments, status=2).stderr)

    def test_a_recording_keeps_the_keys_that_move_nothing(self):
        self.write("start.yaml", "before: 2 0 0 0/4 0 0 0/0 0 0 0/0 0 0 0")
        self.cli("play", "--from", "start.yaml", "--record", "stuck.yaml", stdin="aw")
        self.assertEqual(self.report("replay", "stuck.yaml")["cases"][0]["moves"], 0)
        log = self.cli("convert", "stuck.yaml", "--to", "keylog").stdout
        self.assertEqual(log, "T 4 0 2\nT 2 0 3\nK Left\nK Up\nK Quit\n")
        command = self.python_engine(ALWAYS_CHANGED)
        for verb in ("run", "replay"):
            result = self.cli(verb, "stuck.yaml", "--impl", command, status=1)
            self.assertIn("changed: expected false, got true", result.stdout)

    def test_steps_forward_and_back(self):
        result = self.cli("replay", "game.yaml", "--step", stdin="\x1b[C\x1b[C\x1b[D\x1b[Bq")
        self.assertEqual(
            re.findall(r"game 1: move (\d+)", result.stdout), ["0", "1", "2", "1", "11"]
        )
        self.assertEqual(
            self.cli("replay", "game.yaml", "--all").stdout.count("Move "),
            sum(g[0] for g in self.games),
        )

    def test_page_holds_names_as_text(self):
        name = "</script><!-- /*DATA*/"
        self.cli(
            "replay",
            "-",
            "--html",
            "a.html",
            stdin=json.dumps({"name": name, "before": "2 2", "side": "e"}),
        )
        data = json.loads(re.search('id="data">(.*?)</script>', self.read("a.html"), re.S)[1])
        self.assertEqual(data["games"][0]["name"], name)
        self.assertEqual(data["games"][0]["steps"][0]["slides"], [1, 1, 2, 0, 1, 2])

    def test_a_key_log_refuses_a_game_that_it_cannot_hold(self):
        self.cli("play", "--size", "3x5", "--record", "odd.yaml")
        self.assertIn("3x5", self.cli("convert", "odd.yaml", "--to", "keylog", status=2).stderr)

    def test_play_goes_on_from_a_file_and_never_overwrites_unasked(self):
        self.assertEqual(self.cli("play", "--from", "game.yaml").stdout, self.played.stdout)
        kept = self.read("game.yaml")
        self.assertIn("--overwrite", self.cli("play", "--record", "game.yaml", status=2).stderr)
        self.assertEqual(self.read("game.yaml"), kept)


class TerminalTest(CliTest):
    def start(self, *args):
        self.screen, self.device = pty.openpty()
        self.addCleanup(os.close, self.screen)
        self.addCleanup(os.close, self.device)
        self.settings = termios.tcgetattr(self.device)
        streams = {"stdin": self.device, "stdout": self.device, "env": {"NO_COLOR": "1"}}
        process = subprocess.Popen([BINARY, *args], cwd=self.dir, **streams)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        self.shown = b""
        self.await_frames(1)
        return process

    def await_frames(self, count):
        def arrived():
            while select.select([self.screen], [], [], 0)[0]:
                self.shown += os.read(self.screen, 65536)
            return self.shown.count(b"q quit") >= count

        wait_until(arrived)

    def test_a_killed_game_replays_to_the_board_last_shown(self):
        process = self.start("play", "--record", "game.yaml")
        os.write(self.screen, b"\x1b[A\x1b[D\x1b[B\x1bOC" * 4)
        self.await_frames(17)
        process.kill()
        last_frame = self.shown.decode().split("\x1b[H")[-1].replace("\x1b[K\r", "")
        self.assertIn(
            last_frame[: last_frame.index(" arrows")], self.cli("replay", "game.yaml").stdout
        )
        self.assertGreater(self.report("replay", "game.yaml")["cases"][0]["moves"], 8)

    def test_the_terminal_is_restored_on_every_exit(self):
        for ending in ("q", "\x04", signal.SIGTERM, signal.SIGHUP):
            process = self.start("play")
            self.assertNotEqual(termios.tcgetattr(self.device), self.settings)
            if isinstance(ending, str):
                os.write(self.screen, ending.encode())
            else:
                process.send_signal(ending)
            process.wait()
            self.assertEqual(termios.tcgetattr(self.device), self.settings)
            self.await_frames(1)
            self.assertIn(b"\x1b[?25h\x1b[?1049l", self.shown)


if __name__ == "__main__":
    unittest.main()
