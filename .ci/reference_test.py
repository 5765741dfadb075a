"""The product on other people's vectors and recordings, which lie beside the checkout."""

import csv
import json
import re
import shlex
import subprocess
import unittest

from support import BINARY, ROOT, CliTest

SHARED = ROOT.parent / "shared"

# What each refusal must mention.
CAUSES = {
    "comma-after-document": "stray comma",
    "comma-starts-document": "stray comma",
    "duplicate-key": "`score` is given twice",
    "forgotten-separator": "`before` is given twice.*`---`",
    "missing-cell": "square has no value",
    "misspelt-key": "unknown key.*mean `score`",
    "newer-version": "version 2",
    "no-cases": "no case was found",
    "no-expectation": "nothing is expected.*update",
    "not-a-power-of-two": "6 is not a tile",
    "ragged-board": "row 2 is too short",
    "self-alias": "alias is inside",
    "sizes-differ": "3x3.*2x2",
    "spawn-on-a-tile": "taken.*row 0 is the bottom",
    "tab-indent": "a tab",
    "unclosed-bracket": "bracket",
    "unclosed-quote": "quote.*part of the text",
    "unknown-side": "`nort`.*`north`",
    "gbk-name": "not UTF-8",
    "two-stray-quotes": "quote.*part of the text",
    "flat-row": r"list of rows.*\[\[\.\.\.\]\]",
    "blank-spreadsheet-cell": "no value; write 0",
}


def table(name):
    with open(SHARED / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def findings(command):
    rows = [row for row in table("findings/EXPECTED.tsv") if row["command"] == command]
    assert rows, command
    return rows


@unittest.skipUnless(SHARED.is_dir(), "the reference data is not beside the checkout")
class ReferenceTest(CliTest):
    def test_vectors_pass(self):
        self.assert_ends(self.cli("run", SHARED / "vectors"), "110 passed, 0 failed")

    def test_board_text_is_the_originals(self):
        for line in (SHARED / "vectors/to-string.jsonl").read_text().splitlines():
            sample = json.loads(line)
            case = {"name": "a", "before": sample["rows"], "start_score": sample["score"]}
            self.write("a.json", json.dumps(case | {"start_max_score": sample["max_score"]}))
            shown = self.cli("replay", "a.json").stdout
            self.assertEqual(shown[: shown.index("0 moves")], "a.json:1: a" + sample["model_text"])
            self.assertEqual(shown[shown.index("\n") : shown.index("]")], sample["board_text"])

    def test_inputs_are_read_or_refused_by_name(self):
        for row in table("inputs/EXPECTED.tsv"):
            with self.subTest(row["file"]):
                path = SHARED / "inputs" / row["file"]
                result = self.cli("run", path, status=int(row["exit"]))
                if row["exit"] == "0":
                    self.assert_ends(result, row["result"])
                else:
                    self.assertRegex(
                        result.stderr, r":\d+:\d+: error: .*" + CAUSES.get(path.stem, "")
                    )

    def test_recordings_replay_before_and_after_conversion(self):
        for row in table("recordings/EXPECTED.tsv"):
            source = [SHARED / "recordings" / row["file"], *row["flags"].split()]
            self.write("game.yaml", self.cli("convert", *source).stdout)
            for arguments in (source, ["game.yaml"]):
                game = self.report("replay", *arguments)["cases"][int(row["game"]) - 1]
                board = "/".join(",".join(map(str, line)) for line in game["board"])
                self.assertEqual(
                    (str(game["moves"]), str(game["score"]), board),
                    (row["moves"], row["score"], row["board"]),
                    arguments,
                )

    def test_pasted_boards_are_read_or_refused_by_name(self):
        for row in findings("new"):
            with self.subTest(row["file"]):
                text = (SHARED / "findings" / row["file"]).read_text()
                flags = ["--before", "-", "--side", "up"]
                result = self.cli("new", *flags, stdin=text, status=int(row["exit"]))
                if row["exit"] != "0":
                    self.assertIn(row["result"], result.stderr)
                    continue
                before = result.stdout.split("before:")[1].split("side:")[0]
                rows = re.findall(r"\[([\d, ]+)\]", before)
                self.assertEqual("/".join(rows).replace(" ", ""), row["result"])

    def test_typed_cases_and_odd_recordings_are_read_or_refused_by_name(self):
        for row in findings("run") + findings("replay"):
            with self.subTest(row["file"]):
                path = SHARED / "findings" / row["file"]
                result = self.cli(row["command"], path, status=int(row["exit"]))
                output = result.stdout if row["exit"] == "0" else result.stderr
                self.assertRegex(
                    output, rf"(?m)^{row['result']}\b" if row["exit"] == "0" else row["result"]
                )

    def test_the_reported_faults_stay_fixed(self):
        faults = SHARED / "faults"
        for row in table("faults/EXPECTED.tsv"):
            if row["fault"][0] in "ABCDF":
                with self.subTest(row["arguments"]):
                    command = [BINARY, *shlex.split(row["arguments"])]
                    result = subprocess.run(command, cwd=faults, capture_output=True, text=True)
                    self.assertIn(
                        str(result.returncode),
                        row["exit"].split(" or "),
                        result.stdout + result.stderr,
                    )

    def test_seeded_tiles_are_the_originals(self):
        log = (SHARED / "recordings/keylog/seed42-stdout.txt").read_text()
        letters = {"K Up": "w", "K Left": "a", "K Down": "s", "K Right": "d", "K New Game": "n"}
        keys = "".join(letters.get(line, "") for line in log.splitlines())
        played = self.cli("play", "--seed", 42, "--two-probability", 0.9, stdin=keys).stdout
        self.assertIn(played, self.cli("replay", "-", "--game", 2, stdin=log).stdout)

    def test_the_courses_tests_miss_the_commonest_faults(self):
        result = self.cli("audit", SHARED / "vectors/cs61b-sp21.yaml", status=1)
        for fault in ("changed-without-move", "merges-through-blocker", "edge-pair-missed"):
            self.assertIn(f"MISSED {fault}:", result.stdout)
