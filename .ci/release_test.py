"""The unpacked tarball, and what it exports, with tools that only CI installs."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from solutions import EDITIONS, FAULTS, write_game_logic, write_solution
from support import BINARY, CASE, ROOT, CliTest, replaced

JARS = Path("/usr/share/java")
JUNIT4 = [JARS / "junit4.jar", JARS / "hamcrest.jar"]
JUNIT5_PATTERNS = [
    "junit-jupiter-*",
    "junit-platform-*",
    "opentest4j*",
    "apiguardian*",
    "picocli*",
    "univocity*",
    "open-test-*",
]
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
THREE_BOARDS = re.compile(r"Before:\s+\|[^:]+Expected:\s+\|[^:]+Actual:\s+\|")
HOSTILE_NAME = '*/ "x" \\u000a # SKIP \n 向上 😀'


class ReleaseTest(CliTest):
    def test_it_loads_only_its_own_libraries_and_the_c_library(self):
        root = Path(BINARY).resolve().parents[1]
        lines = subprocess.check_output(["ldd", BINARY], text=True).splitlines()
        paths = [Path(line.split()[2]).resolve() for line in lines if "=>" in line]
        outside = {path.name.split(".")[0] for path in paths if root not in path.parents}
        self.assertLessEqual(outside, {"libc", "libm", "libdl", "librt", "libpthread"})
        self.assertTrue((root / "share/doc/tiltcheck/NOTICES").is_file())

    def test_it_runs_with_a_bare_environment(self):
        bare = {"env": {"PATH": "/usr/bin:/bin"}}
        write_solution(self.dir / "s")
        self.cli("run", **bare)
        self.cli("run", "--java", "s", **bare)
        self.cli("replay", "-", "--html", "a.html", stdin=CASE, **bare)
        self.assertIn("two tiles merge", self.read("a.html"))

    def run_junit(self, folder, edition):
        junit5 = edition in ("su23", "fa23", "sp24", "sp25")
        jars = (
            [jar for pattern in JUNIT5_PATTERNS for jar in JARS.glob(pattern + ".jar")]
            if junit5
            else JUNIT4
        )
        path = os.pathsep.join(map(str, [folder / "out", *jars]))
        sources = [*folder.rglob("*.java"), self.dir / "Exported.java"]
        javac = ["javac", *(f"-J{flag}" for flag in QUICK_START), "-encoding", "UTF-8"]
        subprocess.run([*javac, "-cp", path, "-d", folder / "out", *sources], check=True)
        name = {"sp24": "game2048logic", "sp25": "tester2048"}.get(
            edition, "game2048"
        ) + ".Exported"
        runner = (
            ["org.junit.platform.console.ConsoleLauncher", "-c"]
            if junit5
            else ["org.junit.runner.JUnitCore"]
        )
        return subprocess.run(
            ["java", *QUICK_START, "-cp", path, *runner, name], capture_output=True, text=True
        )

    def test_exported_junit_passes_on_right_code_and_fails_on_wrong(self):
        self.write("odd.json", json.dumps({"name": HOSTILE_NAME, "before": "2", "score": 0}))
        flags = ["--to", "junit", "--out", "Exported.java", "--overwrite"]
        # The other two export what sp21 and sp24 do.
        for edition in sorted(EDITIONS.keys() - {"su21", "fa24"}):
            self.cli("convert", "--builtin", "odd.json", *flags, "--edition", edition)
            for kind, changes, status in [
                ("right", [], 0),
                ("wrong", FAULTS["merges-through-blocker"], 1),
            ]:
                write_solution(self.dir / kind / edition, edition, changes)
                result = self.run_junit(self.dir / kind / edition, edition)
                self.assertEqual(
                    result.returncode,
                    status,
                    f"{edition} {kind}\n{result.stdout[-2000:]}{result.stderr}",
                )
                self.assertEqual(bool(THREE_BOARDS.search(result.stdout)), kind == "wrong")

    def test_exported_junit_of_2025_passes_on_right_code_and_fails_on_wrong(self):
        flags = ["--to", "junit", "--edition", "sp25", "--out", "Exported.java"]
        self.cli("convert", "--builtin", *flags)
        for kind, changes, status in [
            ("right", [], 0),
            ("wrong", [("return row;", "return 0;")], 1),
        ]:
            source = write_game_logic(self.dir / kind, changes)
            shutil.copytree(ROOT / "harness/java/stand_ins", source.parent, dirs_exist_ok=True)
            result = self.run_junit(self.dir / kind, "sp25")
            self.assertEqual(result.returncode, status, result.stdout[-2000:] + result.stderr)
            self.assertEqual(bool(THREE_BOARDS.search(result.stdout)), kind == "wrong")

    def test_a_tap_consumer_counts_a_failure_whatever_its_name(self):
        cases = [{"name": HOSTILE_NAME, "before": "2", "score": score} for score in (0, 4)]
        self.cli("run", "-", "--report", "tap=a.tap", stdin=json.dumps(cases), status=1)
        result = subprocess.run(
            ["prove", "--exec", "cat", self.dir / "a.tap"], capture_output=True, text=True
        )
        self.assertIn("Tests: 2 Failed: 1", result.stdout)
        self.assertNotIn("Parse errors", result.stdout)

    def test_the_javascript_adapter_works_once_its_function_is_filled_in(self):
        source = self.cli("adapter", "javascript").stdout
        self.write("adapter.js", source)
        result = self.cli("run", "--impl", "node adapter.js", status=3)
        self.assertIn("fill in the function", result.stderr)
        body = """
  for (let turn = 0; turn < 4; turn++) {
    for (const row of turn === { west: 0, south: 1, east: 2, north: 3 }[side] ? rows : []) {
      const tiles = row.filter(Boolean);
      for (let i = 1; i < tiles.length; i++) {
        if (tiles[i] === tiles[i - 1]) score += tiles[i - 1] += tiles.splice(i, 1)[0];
      }
      row.forEach((_, i) => (row[i] = tiles[i] ?? 0));
    }
    rows = rows[0].map((_, i) => rows.map((row) => row[i]).reverse());
  }
  return { board: rows, score };"""
        start = "function play(rows, score, side) {"
        self.write("adapter.js", replaced(source, (start, start + body)))
        result = self.cli("run", "--impl", "node adapter.js")
        self.assertRegex(result.stdout, r"\n1\d\d passed, 0 failed")

    def test_zsh_takes_the_completion(self):
        script = self.cli("completion", "zsh").stdout + "print $_comps[tiltcheck]"
        printed = subprocess.check_output(
            ["zsh", "-fc", script], env={"HOME": str(self.dir)}, text=True
        )
        self.assertIn("_tiltcheck", printed)
