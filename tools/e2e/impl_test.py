"""`--impl`: whatever a program does, only its own case fails."""

import json
import signal
import subprocess
import unittest
from pathlib import Path

from support import BINARY, CASE, CliTest, limit_memory, long_search, wait_until

TILT = '    elif command == "tilt":\n'
GUILTY = "name: guilty\nbefore: [[64, 64]]\nside: west\nscore: 128\n"


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
    except OSError:
        return False


class ImplTest(CliTest):
    def misbehaving(self, action, condition="rows[0][0] == 64"):
        prelude = f"        if {condition}:\n            import os, subprocess, time; {action}\n"
        return self.python_engine((TILT, TILT + prelude))

    def test_right_engine_passes_and_says_what_was_left_out(self):
        result = self.cli("run", "--impl", self.python_engine())
        self.assertRegex(result.stdout, r"\n\d+ passed, 0 failed, \d+ skipped\n$")
        self.assertEqual(result.stdout.count("not compared"), 1)
        self.assertEqual(result.stdout.count("--sizes all --extended"), 1)
        flags = ["--sizes", "all", "--extended", "--checks", 5000]
        self.assertIn(
            "no fault found", self.cli("hunt", "--impl", self.python_engine(), *flags).stdout
        )

    def test_new_tiles_that_are_not_random_get_a_note(self):
        adds_a_two = (
            "        free = [line for line in rows if 0 in line]\n"
            "        if rows != before:\n"
            "            free[0][free[0].index(0)] = 2\n"
        )
        changed = '        extra = f" changed={rows != before}"\n'
        engine = self.python_engine(
            ("@2048 hello", "@2048 hello spawns=true"), (changed, changed + adds_a_two)
        )
        notes = self.cli("hunt", "--impl", engine, "--checks", 5000).stdout
        self.assertRegex(notes, r"note: 0% of \d+ new tiles were 4s")
        self.assertIn("their values are not random", notes)
        self.assertIn("not evenly random", notes)

    def test_only_the_guilty_case_fails(self):
        self.write("a.yaml", "---\n".join([CASE] * 20 + [GUILTY] + [CASE] * 20))
        for action, cause in [
            ("1 / 0", "exited with status 1"),
            ("os._exit(0)", "exited with status 0"),
            ("os.kill(os.getpid(), 11)", "signal 11"),
            ("os.close(1); time.sleep(99)", "closed its standard output"),
            ("time.sleep(99)", "timed out"),
            ("any(print('x' * 999, end='') for _ in iter(int, 1))", "timed out"),
            ("any(print('x' * 999, file=sys.stderr) for _ in iter(int, 1))", "timed out"),
            ("print('no marker', flush=True); continue", "timed out"),
            ("print('@2048 what?', flush=True); continue", "cannot be read"),
            ("print('@2048 error out of cheese', flush=True); continue", "out of cheese"),
            ("print('@2048 board=3,0', flush=True); continue", "3 is not a tile"),
            ("print('@2048 board=2,0/2', flush=True); continue", "too short"),
            ("print('@2048 board=2', flush=True); continue", "is 1x1, not 2x1"),
            ("os.write(1, b'@2048 board=0,0\\n' * 2); continue", "two replies"),
        ]:
            with self.subTest(action):
                flags = ["--impl", self.misbehaving(action), "--timeout", 1]
                report = self.report("run", "a.yaml", *flags, status=1, preexec_fn=limit_memory)
                failed = [case for case in report["cases"] if case["status"] != "passed"]
                self.assertEqual([case["name"] for case in failed], ["guilty"])
                self.assertIn(cause, failed[0]["message"])
                self.assertLessEqual(len(failed[0].get("printed", "")), 64 << 10)

    def test_printing_never_disturbs_the_run_and_is_shown_with_its_own_failure(self):
        noise = "print('[I@2048dfd7', rows, end=''); print('oops', rows, 'y' * 70000, rows, file=sys.stderr)"
        self.write("a.yaml", "---\n".join([CASE] * 9 + [GUILTY.replace("128", "4")] + [CASE] * 9))
        result = self.cli("run", "a.yaml", "--impl", self.misbehaving(noise, "True"), status=1)
        self.assert_ends(result, "18 passed, 1 failed")
        self.assertIn("[[64, 64]]", result.stdout)
        self.assertNotIn("[[2, 0]", result.stdout)
        self.assertIn("it is the expectation that is wrong", result.stdout)

    def test_gives_up_after_five_time_outs(self):
        self.write("a.yaml", "---\n".join([GUILTY] * 8))
        flags = ["--impl", self.misbehaving("time.sleep(99)"), "--timeout", 0.3]
        result = self.cli("run", "a.yaml", *flags, status=1)
        self.assert_ends(result, "0 passed, 5 failed, 3 skipped")
        self.assertIn("after 5 time-outs", result.stdout)

    def test_all_skipped_is_not_a_success(self):
        command = self.misbehaving("print('@2048 unsupported', flush=True); continue")
        result = self.cli("run", "-", "--impl", command, stdin=GUILTY, status=2)
        self.assert_ends(result, "0 passed, 0 failed, 1 skipped")

    def test_a_program_that_does_not_start_is_status_3(self):
        for command, cause in [
            ("./missing", "No such file"),
            ("sh -c 'echo broken >&2; exit 7'", "broken"),
            ("echo '@2048 goodbye'", "`goodbye`"),
        ]:
            self.assertIn(cause, self.cli("run", "--impl", command, status=3).stderr)

    def test_no_descendant_outlives_an_interrupt(self):
        self.write("a.yaml", GUILTY)
        command = self.misbehaving(
            "child = subprocess.Popen(['sleep', '99']);"
            "open('tmp', 'w').write(str([os.getpid(), child.pid])); os.rename('tmp', 'pids');"
            "time.sleep(99)"
        )
        for number in (signal.SIGINT, signal.SIGTERM):
            run = subprocess.Popen(
                [BINARY, "run", "a.yaml", "--impl", command, "--timeout", "90"],
                cwd=self.dir,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            wait_until((self.dir / "pids").exists)
            run.send_signal(number)
            self.assertEqual(run.wait(), -number)
            wait_until(lambda: not any(map(is_running, json.loads(self.read("pids")))))
            (self.dir / "pids").unlink()

    @long_search
    def test_hunt_finds_and_shrinks_what_the_corpus_and_the_table_lack(self):
        command = self.misbehaving("score += 2", "[32, 0, 8, 32] in rows and score >= 100")
        self.cli("run", "--impl", command)
        # It shows about once in 100,000 checks.
        flags = ["--out", "found.yaml", "--checks", 400_000]
        result = self.cli("hunt", "--impl", command, *flags, status=1)
        self.assertIn("The rule: each merge adds", result.stdout)
        self.assertNotIn("Looks like", result.stdout)
        self.assertIn("1 fault found", result.stdout)
        self.assertIn("start_score: 100\n", self.read("found.yaml"))
        before = self.report("run", "found.yaml", "--impl", command, status=1)["cases"][0]["before"]
        self.assertEqual(sorted(before), [[0] * 4] * 3 + [[32, 0, 8, 32]])
        self.cli("run", "found.yaml")

    def test_hunt_reports_what_a_fresh_process_does_not_repeat_and_says_so(self):
        count = "globals().update(n=globals().get('n', 0) + 1) or n == 700"
        flags = ["--impl", self.misbehaving("score += 4", count), "--checks", 5000]
        self.assertIn("did not happen again", self.cli("hunt", *flags, status=1).stdout)

    def test_hunt_is_no_success_if_no_tilt_was_checked(self):
        command = self.misbehaving("print('@2048 unsupported', flush=True); continue", "True")
        self.assertIn("0 checks", self.cli("hunt", "--impl", command, status=2).stdout)

    def test_a_crash_that_no_case_repeats_fails_the_run_but_no_case(self):
        command = self.misbehaving(
            "open('once', 'x'); 1 / 0", "not __import__('os').path.exists('once')"
        )
        result = self.cli("run", "-", "--impl", command, stdin=CASE, status=1)
        self.assertIn("exited with status 1", result.stdout)
        self.assert_ends(result, "1 passed, 1 failed")

    def test_hunt_shrinks_a_crash(self):
        command = self.misbehaving("1 / 0", "any(16 in line for line in rows)")
        case = self.report("hunt", "--impl", command, status=1)["cases"][0]
        self.assertEqual(sum(map(sum, case["before"])), 16)
        self.assertIn("ZeroDivisionError", case["printed"])


if __name__ == "__main__":
    unittest.main()
