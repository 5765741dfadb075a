"""The example autograder, from its zip, in Gradescope's layout of folders."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from solutions import END_OF_TILT, write_solution
from support import CliTest

RELEASE = Path(os.environ["TILTCHECK_RELEASE"])
LINUX = RELEASE / "tiltcheck-linux-x86_64"
NEW_GAME_KEEPS_THE_SCORE = [("    points = 0;\n", "")]
TOP_KEYS = {"score", "output", "output_format", "test_output_format", "test_name_format"}
TEST_KEYS = {"name", "score", "max_score", "status", "output", "tags", "visibility", "extra_data"}


class GradescopeTest(CliTest):
    def setUp(self):
        super().setUp()
        write_solution(self.dir / "course")
        with zipfile.ZipFile(RELEASE / "gradescope-example.zip") as example:
            example.extractall(self.dir / "example")
        make_zip = [sys.executable, "example/make_zip.py", "course/proj0"]
        subprocess.run([*make_zip, "--tiltcheck", LINUX], cwd=self.dir, check=True)
        self.top = self.dir / "autograder"
        with zipfile.ZipFile(self.dir / "autograder.zip") as archive:
            self.assertLessEqual({"setup.sh", "run_autograder"}, set(archive.namelist()))
            archive.extractall(self.top / "source")
        shutil.copy(self.top / "source/run_autograder", self.top)
        (self.top / "run_autograder").chmod(0o755)
        (self.top / "submission").mkdir()

    def results(self, changes=None):
        if changes is not None:
            shutil.copy(write_solution(self.dir / "own", changes=changes), self.top / "submission")
        subprocess.run(["./run_autograder"], cwd=self.top, check=True, capture_output=True)
        results = json.loads(self.read("autograder/results/results.json"))
        self.assertLessEqual(set(results), TOP_KEYS | {"tests", "stdout_visibility"})
        for test in results.get("tests", []):
            self.assertLessEqual(set(test), TEST_KEYS)
        return results

    def test_a_hidden_fault_changes_only_its_own_test(self):
        right, wrong = self.results([]), self.results(NEW_GAME_KEEPS_THE_SCORE)
        self.assertEqual(sum(test["score"] for test in right["tests"]), 30)
        hidden = wrong["tests"].pop()
        self.assertEqual((hidden["score"], hidden["visibility"]), (0, "after_published"))
        self.assertIn("Model.java:", hidden["output"])
        right["tests"].pop()
        self.assertEqual(wrong, right)

    def test_whatever_goes_wrong_gives_no_points_and_the_reason(self):
        def assert_zero(result, reason):
            self.assertEqual(result["score"], 0)
            self.assertIn(reason, result["output"])

        assert_zero(self.results(), "no Model.java")
        assert_zero(self.results([("return moved;", "return moved")]), "';' expected")
        hangs = self.results([(END_OF_TILT, "while (points >= 0) {} return moved;")])
        assert_zero(hangs["tests"][3], "did not finish")
        self.write("autograder/source/tiltcheck", "")
        assert_zero(self.results(), "tell the course staff")
