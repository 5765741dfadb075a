"""What users stored with an earlier release still opens, whole.

Each folder of testdata/releases has files that its release wrote. Never edit them.
"""

import shutil
import unittest

import yaml
from solutions import write_solution
from support import ROOT, CliTest

RELEASES = sorted((ROOT / "tools/e2e/testdata/releases").iterdir())


def documents(text):
    return [document for document in yaml.safe_load_all(text) if document]


def play_of(case):
    return {key: case[key] for key in case.keys() - {"name", "tags", "orientations"}}


class ReleasesTest(CliTest):
    def each_release(self):
        self.assertGreaterEqual(len(RELEASES), 2)
        for release in RELEASES:
            shutil.copytree(release, self.dir / release.name)
            yield release.name

    def test_cases_pass_and_lose_nothing(self):
        for release in self.each_release():
            files = [f"{release}/{name}" for name in ("cases.yaml", "updated.json", "found.yaml")]
            self.assert_ends(self.cli("run", *files), "4 passed, 0 failed")
            self.cli("update", "--check", *files)
            stored = documents(self.read(files[0]))
            self.assertEqual(documents(self.cli("convert", files[0]).stdout), stored, release)

    def test_recordings_replay_to_their_end(self):
        for release in self.each_release():
            end = documents(self.read(f"{release}/game.yaml"))[0]["steps"][-1]
            for name in ("game.yaml", "keys.log"):
                (game,) = self.report("replay", f"{release}/{name}")["cases"]
                self.assertEqual((game["board"], game["score"]), (end["after"], end["score"]))
                self.assertEqual(game["moves"], 40, release)

    def test_exported_junit_gives_back_its_cases(self):
        for release in self.each_release():
            name = self.write("TestStored.java", self.read(f"{release}/TestStored.java.txt"))
            stored = documents(self.read(f"{release}/cases.yaml"))
            read = documents(self.cli("convert", name).stdout)
            if release == "1.0.0":
                # It wrote a test for each of the eight orientations, and kept no names or tags.
                self.assert_ends(self.cli("run", name), "9 passed, 0 failed")
                stored, read = map(play_of, stored), map(play_of, [read[0], read[-1]])
            self.assertEqual(list(read), list(stored), release)

    def test_a_rubric_gives_its_points(self):
        write_solution(self.dir / "proj0")
        rubric = ROOT / "tools/e2e/testdata/releases/1.1.0/rubric.yaml"
        report = self.report("check", "proj0", "--rubric", rubric, "--checks", 2000)
        self.assertEqual((report["points"], report["max_points"]), (30, 30))


if __name__ == "__main__":
    unittest.main()
