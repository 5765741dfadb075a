"""`check --watch`, through many saves."""

import os
import random
import re
import signal
import subprocess
import time
import unittest
from pathlib import Path

from solutions import write_game_logic
from support import BINARY, CliTest, wait_until

WAITING = "Save your file to check it again."
# Each kind of save, and what its result says.
RIGHT = ([], "Every task is done.")
BROKEN = ([("row--;", "row--")], "A `;` is missing there")
ENDLESS = ([("row--;", "")], "A loop in your code never ends.")
WRONG = ([("r, c, limit)", "r, c, 0)")], "makes this task pass.")


def children_of(pid):
    found = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True, text=True)
    return list(map(int, found.stdout.split()))


def mebibytes_of(pid):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


class WatchTest(CliTest):
    def start(self):
        write_game_logic(self.dir / "s")
        (self.dir / "scratch").mkdir()
        with open(self.dir / "shown", "w") as shown:
            self.watcher = subprocess.Popen(
                [BINARY, "check", "s", "--watch", "--checks", "500"],
                cwd=self.dir,
                env={**os.environ, "TMPDIR": str(self.dir / "scratch")},
                stdout=shown,
                stderr=shown,
            )
        self.addCleanup(self.watcher.wait)
        self.addCleanup(self.watcher.kill)
        self.await_result(0, RIGHT[1])

    def await_result(self, start, sentence):
        def is_shown():
            self.assertIsNone(self.watcher.poll(), self.read("shown"))
            results = (self.dir / "shown").read_bytes()[start:].decode().split(WAITING)
            return len(results) > 1 and sentence in " ".join(results[-2].split())

        wait_until(is_shown)

    def save(self, kind, waits=True):
        start = (self.dir / "shown").stat().st_size
        write_game_logic(self.dir / "s", kind[0])
        if waits:
            self.await_result(start, kind[1])

    def test_200_saves_leave_the_memory_flat_and_nothing_behind(self):
        self.start()
        chance = random.Random(1)
        memory = []
        for kind in [BROKEN, ENDLESS, RIGHT, WRONG, BROKEN] * 2:
            # Most come while the one before is being checked.
            for _ in range(19):
                self.save(chance.choice([RIGHT, BROKEN, ENDLESS, WRONG]), waits=False)
                time.sleep(chance.random() ** 4 / 2)
            self.save(kind)
            memory.append(mebibytes_of(self.watcher.pid))
        self.assertLess(memory[-1], memory[4] + 16, memory)
        self.save(RIGHT)
        children = children_of(self.watcher.pid)
        self.assertEqual(len(children), 1)  # The compiler.
        self.watcher.send_signal(signal.SIGINT)
        self.watcher.wait(60)
        wait_until(lambda: not any(Path(f"/proc/{pid}/cwd").exists() for pid in children))
        self.assertEqual(list((self.dir / "scratch").iterdir()), [])

    def test_it_goes_on_after_the_file_was_away_or_the_compiler_died(self):
        self.start()
        start = (self.dir / "shown").stat().st_size
        next(self.dir.glob("s/**/GameLogic.java")).unlink()
        self.await_result(start, "no Model.java or GameLogic.java")
        for pid in children_of(self.watcher.pid):
            os.kill(pid, signal.SIGKILL)
        self.save(RIGHT)


if __name__ == "__main__":
    unittest.main()
