"""What the end-to-end tests share. TILTCHECK names the binary."""

import json
import os
import re
import resource
import shlex
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).absolute().parents[2]
BINARY = os.environ.get("TILTCHECK", str(ROOT / "bazel-bin/tiltcheck"))
os.environ["TILTCHECK_LANG"] = "en"  # Whatever the language of this computer is.
# AddressSanitizer cannot start under a limit on address space.
SANITIZED = "TILTCHECK_SANITIZED" in os.environ
long_search = unittest.skipIf(SANITIZED, "shorter tests run the same code")

CASE = """\
name: two tiles merge
before:
  - [2, 0]
  - [2, 4]
side: north
after:
  - [4, 4]
  - [0, 0]
score: 4
changed: true
"""
WRONG_CASE = CASE.replace("score: 4", "score: 8")


def limit_memory():
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def replaced(text, *pairs):
    for old, new in pairs:
        assert old in text, old
        text = text.replace(old, new)
    return text


def english_in(text):
    """Each run of three English words, other than in code, boards, counts and javac's own words."""
    not_prose = r"(?m)^[\]|].*|^\d+ passed.*|.*(?:[;{}]|\.java:\d+ |: error:).*|^ {10}.*|`[^`]*`"
    prose = re.sub(not_prose, "", text).replace("tiltcheck check path", "")
    return re.findall(r"\b[A-Za-z]+ [a-z]+ [a-z]+\b", prose)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited a minute"
        time.sleep(0.01)


class CliTest(unittest.TestCase):
    """Each test has a folder of its own, and runs the binary there."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.dir = Path(folder.name)

    def write(self, name, content):
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def read(self, name):
        return (self.dir / name).read_bytes().decode()

    def cli(self, *args, status=0, stdin="", **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        result = subprocess.run(
            [BINARY, *map(str, args)], cwd=self.dir, input=stdin, text=True, timeout=300, **options
        )
        if status is not None:
            self.assertEqual(result.returncode, status, f"{args}\n{result.stdout}\n{result.stderr}")
        return result

    def report(self, *args, **options):
        return json.loads(self.cli(*args, "--report", "json", **options).stdout)

    def assert_ends(self, result, line):
        self.assertEqual(result.stdout.splitlines()[-1], line)

    def python_engine(self, *pairs):
        """The command of the example engine, with parts of its text replaced."""
        source = (ROOT / "tools/examples/engine.py").read_text()
        self.write("engine.py", replaced(source, *pairs))
        return shlex.join([sys.executable, str(self.dir / "engine.py")])
