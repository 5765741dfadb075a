"""Wrong code never passes, and nothing untrue is said of it: `--impl` programs and files."""

import json
import os
import resource
import shlex
import subprocess
import sys
import unittest
import xml.etree.ElementTree as ET

from support import BINARY, CASE, WRONG_CASE, CliTest, long_search, replaced, wait_until

TILT = '    elif command == "tilt":\n'
REPLY = "score={score}{extra}"
MERGE = "if tiles and tiles[0] == tile:"
COUNT = ("score = 0\n\nfor", "score = tilts = games = 0\n\nfor")
COUNT_TILTS = (TILT, TILT + "        tilts += 1\n")
OVER = (
    "    board = ",
    "    tiles = [n for line in rows for n in line]\n"
    "    lines = rows + [list(column) for column in zip(*rows)]\n"
    "    stuck = 0 not in tiles and all(a != b for x in lines for a, b in zip(x, x[1:]))\n"
    "    over = 2048 in tiles or stuck\n"
    "    board = ",
)
WITH_OVER = [OVER, (REPLY, REPLY + " game_over={over}")]
WITH_MAX = [
    *WITH_OVER,
    ('score = int(given["score"])', 'score, best = int(given["score"]), int(given["max_score"])'),
    ("    board = ", "    best = max(best, score) if over else best\n    board = "),
    (REPLY, REPLY + " max_score={best}"),
]
OWN_TILE = (
    '        extra = f" changed={rows != before}"\n',
    '        extra = f" changed={rows != before}"\n'
    "        free = [(line, i) for line in rows for i, n in enumerate(line) if not n]\n"
    "        if free and rows != before:\n"
    "            line, i = __import__('random').choice(free)\n"
    "            line[i] = 2\n",
)


def square_case(name, top_row, after, score):
    rest = [[0] * 4] * 3
    case = {"name": name, "before": [top_row, *rest], "side": "west", "after": [after, *rest]}
    return case | {"score": score}


class EngineTest(CliTest):
    def faults(self, command, *changes, flags=(), status=1):
        report = self.report(command, "--impl", self.python_engine(*changes), *flags, status=status)
        return {fault["name"]: fault["explanation"] for fault in report["faults"]}


class FalsePassTest(EngineTest):
    def test_printing_changes_no_verdict(self):
        cases = [square_case(f"case {i}", [2, 2, 0, 0], [4, 0, 0, 0], 4) for i in range(5)]
        self.write("a.json", json.dumps(cases))
        leak = [COUNT, COUNT_TILTS, (MERGE, "if tiles and tiles[0] == tile and tilts != 3:")]
        noise = (TILT, TILT + "        print('tilting', file=sys.stderr)\n")
        for changes in (leak, [*leak, noise]):
            result = self.cli("run", "a.json", "--impl", self.python_engine(*changes), status=1)
            self.assert_ends(result, "4 passed, 1 failed")
            self.assertIn("depends on earlier games or on chance", result.stdout)

    @long_search
    def test_a_wrong_answer_that_does_not_repeat_alone_is_a_finding(self):
        for condition in ("tilts < 5000", "__import__('random').random() > 0.001"):
            merge = (MERGE, f"if tiles and tiles[0] == tile and {condition}:")
            faults = self.faults("hunt", COUNT, COUNT_TILTS, merge)
            self.assertEqual(list(faults), ["wrong-board"], condition)
            self.assertIn("did not merge", faults["wrong-board"])
            self.assertIn("depends on earlier games or on chance", faults["wrong-board"])

    def test_json_cases_in_a_folder_run_and_other_json_is_left_alone(self):
        self.write("cases/ok.yaml", CASE)
        self.write("cases/bad.json", json.dumps({"before": "2 2", "side": "west", "score": 8}))
        self.write("cases/package.json", json.dumps({"scripts": {"before": "make"}}))
        for _ in range(2):  # The second run finds the first one's report in the folder.
            result = self.cli("run", "cases", "--report", "json=cases/report.json", status=1)
            self.assert_ends(result, "1 passed, 1 failed")

    def test_keys_of_a_key_log_are_read_in_any_case(self):
        log = "T 2 0 0\nT 2 1 0\nK LEFT\nT 2 3 3\nK Shift\n"
        result = self.cli("replay", "-", stdin=log)
        self.assertIn("1 move, score 4", result.stdout)
        self.assertIn("Shift", result.stdout)

    def test_reply_keys_are_read_in_any_spelling_and_unknown_ones_are_named(self):
        self.assertIn("wrong-game-over", self.faults("hunt", (REPLY, REPLY + " gameOver=false")))
        command = self.python_engine(("changed=", "moved="))
        self.assertIn(
            "`moved` (did you mean `changed`?)", self.cli("run", "--impl", command).stdout
        )

    def test_run_alone_says_that_it_tested_its_own_engine(self):
        self.assertRegex(self.cli("run").stdout, "own engine, not your code.*`tiltcheck check`")

    @long_search
    def test_hunt_reaches_large_scores_later_games_and_long_games(self):
        reset = ('score = int(given["score"])', 'score, tilts, games = int(given["score"]), 0, 0')
        for changes in [
            [("score += tile", "score = min(score + tile, 99999)")],
            [("for line in rows], 0", "for line in rows], score * ((games := games + 1) == 2)")],
            [COUNT_TILTS, ("score += tile", "score += tile * (tilts <= 1000)")],
        ]:
            self.assertEqual(list(self.faults("hunt", COUNT, reset, *changes)), ["wrong-score"])

    def test_a_failed_start_replaces_the_last_report(self):
        for command in ("run", "hunt"):
            self.write("out.xml", "the last run")
            self.cli(command, "--impl", "./missing", "--report", "junit=out.xml", status=3)
            error = ET.parse(self.dir / "out.xml").find(".//error")
            self.assertIn("cannot start `./missing`", error.get("message"))

    def test_a_failed_restart_keeps_the_verdicts_so_far(self):
        guilty = square_case("guilty", [64, 64, 0, 0], [128, 0, 0, 0], 128)
        good = square_case("good", [2, 2, 0, 0], [4, 0, 0, 0], 4)
        self.write("a.json", json.dumps([good] * 3 + [guilty]))
        command = self.python_engine(
            ("import sys\n", "import os, sys\nassert not os.path.exists('crashed')\n"),
            (TILT, TILT + "        if rows[0][0] == 64: open('crashed', 'w'); 1 / 0\n"),
        )
        report = self.report("run", "a.json", "--impl", command, status=3)
        self.assertEqual(
            [case["status"] for case in report["cases"]], ["passed"] * 3 + ["skipped", "error"]
        )


class TrueStatementTest(EngineTest):
    @long_search
    def test_run_and_hunt_give_one_true_name(self):
        backwards = "if words[0] in ('east', 'south'): {}.reverse()\n"
        fixed_scan = [
            (
                "                while tiles:",
                " " * 16 + backwards.format("tiles") + " " * 16 + "while tiles:",
            ),
            (
                "                line[:] =",
                " " * 16 + backwards.format("merged") + " " * 16 + "line[:] =",
            ),
        ]
        late = ("    over = 2048", "    over = over if command == 'spawn' else 2048")
        for name, changes in {
            "trailing-pair-east-and-south": fixed_scan,
            "end-judged-before-new-tile": [*WITH_OVER, late],
            "quarter-goal-wins": [*WITH_OVER, ("2048 in tiles", "2048 in tiles or 512 in tiles")],
            "score-wins": [*WITH_OVER, ("2048 in tiles", "score >= 2048")],
            "max-score-compared-as-text": [
                *WITH_MAX,
                ("max(best, score)", "max(best, score, key=str)"),
            ],
            "tilt-adds-tile": [OWN_TILE],
        }.items():
            for command in ("run", "hunt"):
                flags = ["--checks", 20000, "--seed", 2] if command == "hunt" else []
                self.assertEqual(list(self.faults(command, *changes, flags=flags)), [name])

    def test_a_fault_that_only_resembles_a_known_one_is_described_and_not_named(self):
        faults = self.faults("run", (MERGE, "if tiles and tiles[0] == tile < 16:"))
        self.assertEqual(list(faults), ["wrong-board"])
        self.assertRegex(faults["wrong-board"], r"\nWhat happened: the \d+ at .* did not merge")

    def test_a_value_that_was_not_reported_is_not_shown(self):
        command = self.python_engine((" score={score}", ""), (MERGE, "if False:"))
        text = self.cli("run", "-", "--impl", command, stdin=CASE, status=1).stdout
        self.assertRegex(text, r"Actual:\n\[\n.*\n.*\n\] \(not reported: score, max, game over\)")
        self.cli("replay", "-", "--impl", command, "--html", "a.html", stdin=CASE, status=1)
        self.assertRegex(self.read("a.html"), r'"actual":\{"height":2,"tiles":[^}]*\],"width":2\}')

    def test_the_expected_footer_is_that_of_the_expected_board(self):
        case = "{before: 1024 1024, side: west, after: 1024 1024}"
        text = self.cli("run", "-", stdin=case, status=1).stdout
        self.assertIn("Expected:\n[\n|1024|1024|\n] 0 (max: 0) (game is not over)", text)

    def test_every_like_failure_is_counted(self):
        self.write("a.json", json.dumps([square_case("a", [2, 2, 0, 0], [4, 0, 0, 0], 4)] * 5000))
        command = self.python_engine((MERGE, "if False:"))
        text = self.cli("run", "a.json", "--impl", command, status=1).stdout
        self.assertIn("\n4998 more of this kind", text)

    def test_a_hunt_that_time_outs_end_says_that_the_code_hangs(self):
        command = self.python_engine((TILT, TILT + "        while True: pass\n"))
        text = self.cli("hunt", "--impl", command, "--timeout", 0.3, status=1).stdout
        self.assertRegex(text.splitlines()[-1], "1 fault found; stopped after .* the code hangs")

    def test_junit_counts_agree_and_names_are_unique(self):
        self.write("same.name.yaml", CASE + "---\n" + WRONG_CASE)
        self.cli("run", "same.name.yaml", "--report", "junit=a.xml", status=1)
        cases = ET.parse(self.dir / "a.xml").findall(".//testcase")
        self.assertEqual(
            [(case.get("classname"), case.get("name")) for case in cases],
            [("same_name", "two tiles merge"), ("same_name", "two tiles merge_2")],
        )
        flags = ["--impl", self.python_engine((MERGE, "if False:")), "--report", "junit=b.xml"]
        self.cli("replay", "-", *flags, stdin="T 2 0 3\nT 2 1 3\nK Left\nT 2 3", status=2)
        suite = ET.parse(self.dir / "b.xml").getroot()[0]
        self.assertEqual(int(suite.get("tests")), len(suite.findall("testcase")))

    def test_an_adapters_mistake_is_named_before_any_case(self):
        for change, cause in [
            (("rows[-1 - row][col]", "rows[row][col]"), "row 0 is the bottom"),
            (("rows[-1 - row][col]", "rows[-1 - col][row]"), "the column and then the row"),
            (('split("/")]', 'split("/")][::-1]'), "upside down"),
            (('f"@2048 board', 'f"board'), "must start with `@2048`"),
        ]:
            result = self.cli("run", "--impl", self.python_engine(change), "--timeout", 1, status=3)
            self.assertRegex(result.stderr, f"the adapter has a mistake.*{cause}")
            self.assertNotIn("FAIL", result.stdout)

    def test_the_advice_for_an_empty_log_names_the_flag_that_makes_the_game_print(self):
        self.assertRegex(self.cli("replay", "-", status=2).stderr, r"only .*--log")


class NothingLostTest(EngineTest):
    def test_a_conversion_that_cannot_be_written_leaves_no_file(self):
        def small_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (70_000, 70_000))

        # With a long game at the end, the write that fails is also the last.
        long_game = "before: 2 .\nsteps:\n" + "  - side: east\n  - side: west\n" * 10_000
        for text in ("---\n".join([CASE] * 2000), CASE + "---\n" + long_game):
            self.write("a.yaml", text)
            self.cli("convert", "a.yaml", "--out", "b.yaml", preexec_fn=small_files, status=2)
            self.assertEqual(os.listdir(self.dir), ["a.yaml"])

    def test_no_report_replaces_the_program_under_test(self):
        command = self.python_engine()
        source = self.read("engine.py")
        for words in (command, shlex.join(["sh", "-c", "exec " + command])):
            flags = ["--report", "text=engine.py", "--impl", words]
            self.assertIn("is an input", self.cli("run", *flags, status=2).stderr)
            self.cli("hunt", "--out", "engine.py", "--impl", words, status=2)
        self.assertEqual(self.read("engine.py"), source)

    def test_a_file_that_is_being_recorded_is_refused(self):
        command = [BINARY, "play", "--seed", "1", "--record", "game.yaml"]
        with subprocess.Popen(
            command, cwd=self.dir, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        ) as game:
            game.stdin.write(b"wasd")
            game.stdin.flush()
            wait_until(
                lambda: (self.dir / "game.yaml").exists() and "spawn" in self.read("game.yaml")
            )
            for flags in (
                ["update", "game.yaml"],
                ["play", "--record", "game.yaml", "--overwrite"],
            ):
                self.assertIn("is in use", self.cli(*flags, status=2).stderr)
            game.stdin.write(b"wasd")
        self.assertGreaterEqual(self.report("replay", "game.yaml")["cases"][0]["moves"], 6)

    def test_update_finishes_though_nobody_reads_its_diff(self):
        for number in range(50):
            self.write(f"cases/{number}.yaml", CASE[: CASE.index("after:")])
        read_end, write_end = os.pipe()
        os.close(read_end)
        subprocess.run([BINARY, "update", "cases"], cwd=self.dir, stdout=write_end)
        os.close(write_end)
        self.assert_ends(self.cli("run", "cases"), "50 passed, 0 failed")

    def test_update_says_that_a_hard_link_keeps_the_old_text(self):
        self.write("a.yaml", CASE[: CASE.index("after:")])
        os.link(self.dir / "a.yaml", self.dir / "b.yaml")
        self.assertIn("hard links", self.cli("update", "a.yaml").stderr)

    def test_slow_code_reaches_the_time_limit_and_does_not_pass(self):
        command = self.python_engine((TILT, TILT + "        __import__('time').sleep(0.02)\n"))
        for name, unit in [("hunt", "check"), ("run", "case")]:
            result = self.cli(name, "--impl", command, "--time-limit", 1, status=2)
            self.assertRegex(result.stderr, rf"time limit of 1 s was reached after \d+ {unit}s")
            self.assertNotIn("no fault", result.stdout)


class ExistingGameTest(EngineTest):
    ENDLESS = (*WITH_OVER, ("2048 in tiles or stuck", "stuck"))

    def test_a_game_with_no_goal_passes_once_it_says_so(self):
        self.assertEqual(list(self.faults("run", *self.ENDLESS)), ["win-does-not-end-game"])
        hello = ("@2048 hello", "@2048 hello goal=none")
        for command in ("run", "hunt"):
            self.faults(command, *self.ENDLESS, hello, status=0)
        self.faults("run", *self.ENDLESS, flags=["--goal", "none"], status=0)
        self.assertEqual(list(self.faults("run", *WITH_OVER, hello)), ["wrong-game-over"])

    def test_a_game_that_adds_its_own_tile_passes_once_it_says_so(self):
        hello = ("@2048 hello", "@2048 hello spawns=true")
        for command in ("run", "hunt"):
            self.faults(command, *WITH_MAX, OWN_TILE, hello, status=0)
        self.cli("play", "--seed", 1, "--record", "game.yaml", stdin="wasd" * 40)
        self.cli("replay", "game.yaml", "--impl", self.python_engine(OWN_TILE), "--spawns")

    def test_the_spawn_rule_is_checked(self):
        for changes, cause in [
            ([], "no new tile was added"),
            ([OWN_TILE, ("line[i] = 2", "line[i] = 8")], "the new tile is 8"),
            ([OWN_TILE, ("if free and rows != before", "if free")], "though no tile moved"),
        ]:
            report = self.report(
                "run", "--impl", self.python_engine(*changes), "--spawns", status=1
            )
            self.assertEqual([fault["name"] for fault in report["faults"]], ["wrong-spawn"])
            self.assertIn(cause, json.dumps(report["cases"]))

    def test_a_tilt_fault_is_still_named_beside_a_random_tile(self):
        again = (
            "                    merged.append(tile)",
            "                    if merged and merged[-1] == tile: tile += merged.pop()\n                    merged.append(tile)",
        )
        self.assertIn(
            "merged-tile-merges-again", self.faults("run", OWN_TILE, again, flags=["--spawns"])
        )

    def test_a_random_tile_that_hides_a_fault_is_not_taken_for_leaked_state(self):
        # It drops the 2 of this line. Every new tile but the first then falls where that belongs.
        drop = (
            "                line[:] = ",
            "                merged = [8] if merged == [8, 2] else merged\n                line[:] = ",
        )
        hide = (
            "line[i] = 2",
            "first = not __import__('os').path.exists('seen')\n"
            "            open('seen', 'w').close()\n"
            "            rows[3][3] = 2\n"
            "            if not first and rows[0] == [8, 0, 0, 0]: rows[0][1] = 2",
        )
        self.write("a.json", json.dumps(square_case("a", [0, 8, 2, 0], [8, 2, 0, 0], 0)))
        command = self.python_engine(OWN_TILE, drop, hide)
        result = self.cli("run", "a.json", "--impl", command, "--spawns", status=1)
        self.assertIn("may be one of these differences", result.stdout)
        self.assertNotIn("outlives a game", result.stdout)

    def test_only_the_sizes_that_it_states_are_tried(self):
        only_five = (TILT, TILT + "        assert len(rows) == len(rows[0]) == 5\n")
        hello = ("@2048 hello", "@2048 hello sizes=5")
        for command, flags in [("run", []), ("hunt", ["--checks", 5000])]:
            self.faults(command, only_five, hello, flags=flags, status=0)
        result = self.cli("run", "--impl", self.python_engine(only_five, hello))
        self.assertIn("leave out `--sizes` if your game has only one size", result.stdout)
        command = self.python_engine(only_five)
        result = self.cli("replay", "-", "--impl", command, "--sizes", 5, stdin=CASE, status=2)
        self.assertIn("does not play this size", result.stdout)

    def test_an_adapter_never_replaces_a_file(self):
        self.cli("adapter", "python", "--out", "a.py")
        self.assertEqual(self.read("a.py"), self.cli("adapter", "python").stdout)
        self.write("a.py", "mine")
        self.assertIn("exists", self.cli("adapter", "python", "--out", "a.py", status=2).stderr)
        self.assertEqual(self.read("a.py"), "mine")

    def test_the_python_adapter_works_once_its_function_is_filled_in(self):
        source = self.cli("adapter", "python").stdout
        command = shlex.join([sys.executable, "adapter.py"])
        self.write("adapter.py", source)
        self.assertIn("fill in the function", self.cli("run", "--impl", command, status=3).stderr)
        body = """before = [row[:] for row in rows]
    for turn in range(4):
        for row in rows if turn == {"west": 0, "south": 1, "east": 2, "north": 3}.get(side) else []:
            tiles = [n for n in row if n]
            for i in range(1, len(tiles)):
                if tiles[i] == tiles[i - 1]:
                    tiles[i - 1], tiles[i], score = 2 * tiles[i], 0, score + 2 * tiles[i]
            row[:] = ([n for n in tiles if n] + [0] * 4)[:4]
        rows = [list(column) for column in zip(*rows[::-1])]
    return {"board": rows, "score": score, "changed": rows != before}"""
        unfilled = 'raise NotImplementedError("fill in the function `play` of the adapter")'
        self.write("adapter.py", replaced(source, (unfilled, body)))
        self.assertRegex(self.cli("run", "--impl", command).stdout, r"\n1\d\d passed, 0 failed")


if __name__ == "__main__":
    unittest.main()
