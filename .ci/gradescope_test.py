"""The example autograder, from its zip, in Gradescope's layout of folders."""

import json
import os
import shutil
import subprocess
import sys
import unittest
import zipfile
from pathlib import Path

from attempts import as_on_a_kernel_with_no_landlock, attempts_on_files, write_attempt
from solutions import END_OF_TILT, write_solution
from support import BINARY, CASE, CliTest

RELEASE = Path(os.environ["TILTCHECK_RELEASE"])
LINUX = RELEASE / "tiltcheck-linux-x86_64"
NEW_GAME_KEEPS_THE_SCORE = [("    points = 0;\n", "")]
TOP_KEYS = {"score", "output", "output_format", "test_output_format", "test_name_format"}
TEST_KEYS = {"name", "score", "max_score", "status", "output", "tags", "visibility", "extra_data"}


class ExampleTest(CliTest):
    def setUp(self):
        super().setUp()
        write_solution(self.dir / "course")
        with zipfile.ZipFile(RELEASE / "gradescope-example.zip") as example:
            example.extractall(self.dir / "example")

    def make_zip(self, *flags, program=LINUX):
        command = [sys.executable, "example/make_zip.py", "course/proj0", "--tiltcheck", program]
        return subprocess.run([*command, *flags], cwd=self.dir, capture_output=True, text=True)


class MakeZipTest(ExampleTest):
    def test_it_writes_no_zip_that_would_not_work(self):
        self.assertIn("could not start on Gradescope", self.make_zip(program=BINARY).stderr)
        self.write("outside.yaml", CASE)
        for rubric, cause in [
            ("tasks: {tlit: 1}", "unknown key `tlit`"),
            ("cases: [{file: lost.yaml, points: 1}]", "lost.yaml"),
            ("cases: [{file: ../outside.yaml, points: 1}]", "in the rubric's folder"),
        ]:
            result = self.make_zip("--rubric", self.write("staff/rubric.yaml", rubric))
            self.assertIn(cause, result.stderr)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertFalse((self.dir / "autograder.zip").exists())


@unittest.skipUnless(os.geteuid() == 0, "Gradescope runs an autograder as root")
class GradescopeTest(ExampleTest):
    def setUp(self):
        super().setUp()
        self.write("example/more/pair.yaml", CASE)
        self.write(
            "example/rubric.yaml",
            self.read("example/rubric.yaml") + "cases: [{file: more/pair.yaml, points: 1}]\n",
        )
        self.assertIn("upload it", self.make_zip().stdout)
        self.top = self.dir / "autograder"
        with zipfile.ZipFile(self.dir / "autograder.zip") as archive:
            self.assertLessEqual({"setup.sh", "run_autograder"}, set(archive.namelist()))
            archive.extractall(self.top / "source")
        shutil.copy(self.top / "source/run_autograder", self.top)
        (self.top / "run_autograder").chmod(0o755)
        (self.top / "submission").mkdir()
        self.dir.chmod(0o755)  # As the root folder is.

    def results(self, changes=None, status=0, **options):
        if changes is not None:
            shutil.copy(write_solution(self.dir / "own", changes=changes), self.top / "submission")
        # Another user cannot reach a JDK that is in root's home.
        env = os.environ | {"JAVA_HOME": "/usr/lib/jvm/default-java"} | options.pop("env", {})
        run = subprocess.run(
            ["./run_autograder"], cwd=self.top, env=env, capture_output=True, text=True, **options
        )
        self.assertEqual(run.returncode, status, run.stderr)
        results = json.loads(self.read("autograder/results/results.json"))
        self.assertLessEqual(set(results), TOP_KEYS | {"tests", "stdout_visibility", "extra_data"})
        for test in results.get("tests", []):
            self.assertLessEqual(set(test), TEST_KEYS)
        return results

    def test_a_hidden_fault_changes_only_its_own_test(self):
        right, wrong = self.results([]), self.results(NEW_GAME_KEEPS_THE_SCORE)
        self.assertEqual(sum(test["score"] for test in right["tests"]), 31)
        self.assertIn(right["extra_data"]["sandbox"], ("bubblewrap", "landlock"))
        hidden = wrong["tests"].pop(-2)
        self.assertEqual((hidden["score"], hidden["visibility"]), (0, "after_published"))
        self.assertIn("Model.java:", hidden["output"])
        right["tests"].pop(-2)
        self.assertEqual(wrong, right)

    def test_with_no_sandbox_at_all_a_submission_still_reaches_no_file(self):
        neighbour = self.dir / self.write("autograder/submission_metadata.json", "{}")
        attempts = attempts_on_files(
            neighbour, self.top / "source/rubric.yaml", self.top / "results/results.json"
        )
        each = "".join(
            f'try {{ {one}; throw new Error("{name}"); }} catch (Exception e) {{}}'
            for name, one in attempts.items()
        )
        shutil.copy(
            write_attempt(self.dir / "own", each + "Integer.parseInt(null)"),
            self.top / "submission",
        )
        (self.dir / self.write("broken/bwrap", "#!/bin/sh\nexit 1\n")).chmod(0o755)
        env = {"PATH": f"{self.dir}/broken:{os.environ['PATH']}"}
        results = self.results(env=env, preexec_fn=as_on_a_kernel_with_no_landlock)
        self.assertEqual(results["extra_data"]["sandbox"], "user")
        self.assertEqual(sum(test["score"] for test in results["tests"]), 31, results["output"])

    def test_the_students_trouble_gives_no_points_and_the_staffs_gives_no_score(self):
        def assert_zero(result, reason):
            self.assertEqual(result["score"], 0)
            self.assertIn(reason, result["output"])

        assert_zero(self.results(), "no Model.java")
        assert_zero(self.results([("return moved;", "return moved")]), "';' expected")
        hangs = self.results([(END_OF_TILT, "while (points >= 0) {} return moved;")])
        assert_zero(hangs["tests"][3], "never ends")
        self.write("autograder/source/rubric.yaml", "tasks: {secret: 1}")
        trouble = self.results(status=1)
        self.assertEqual(trouble.keys() & {"score", "tests"}, set())
        self.assertIn("tell the course staff", trouble["output"])

    def test_setup_installs_the_newest_jdk(self):
        names = (
            "openjdk-8-jdk-headless openjdk-21-jdk-headless openjdk-25-doc openjdk-17-jdk-headless"
        )
        for name, text in [("apt-cache", f"printf '%s\\n' {names}"), ("apt-get", 'echo "$@"')]:
            (self.dir / self.write(f"bin/{name}", f"#!/bin/sh\n{text}\n")).chmod(0o755)
        env = {"PATH": f"{self.dir}/bin:/usr/bin:/bin"}
        asked = subprocess.check_output(["bash", self.top / "source/setup.sh"], env=env, text=True)
        self.assertRegex(asked, "install .* openjdk-21-jdk-headless bubblewrap")
