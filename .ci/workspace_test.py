"""Other projects take the committed tiltcheck, with the very files that the manual shows."""

import os
import re
import shutil
import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path

from support import BINARY, CASE, ROOT, WRONG_CASE, CliTest, replaced

COMMIT = subprocess.check_output(["git", "-C", ROOT, "rev-parse", "HEAD"], text=True).strip()
EXAMPLE = dict(
    re.findall(
        r"(?s)<!-- file: (\S+) -->\n```\w*\n(.*?)```", (ROOT / "docs/engines.md").read_text()
    )
)
QUICK_START = "--host_jvm_args=-XX:TieredStopAtLevel=1"
MERGES_AGAIN = ("may_merge = !merges;", "may_merge = true;")

WORKSPACE = f"""
load("@bazel_tools//tools/build_defs/repo:git.bzl", "git_repository")
git_repository(name = "tiltcheck", remote = "file://{ROOT}", commit = "{COMMIT}")
load("@tiltcheck//tools:workspace.bzl", "tiltcheck_offline_rules")
tiltcheck_offline_rules()
"""
BUILD = """
load("@tiltcheck//tools:defs.bzl", "scenario_test")
cc_library(name = "mine", srcs = ["mine.cc"], deps = ["@tiltcheck//harness/subject"])
scenario_test(
    name = "cases",
    srcs = glob(["*.yaml"]) + ["@tiltcheck//cases"],
    subject = ":mine",
)
scenario_test(
    name = "declines",
    srcs = ["@tiltcheck//cases"],
    data = ["declines.sh"],
    impl = "sh declines.sh",
    shard_count = 2,
)
scenario_test(name = "folder", srcs = ["folder/a.yaml"])
cc_binary(name = "demo", srcs = ["demo.cc"], deps = ["@tiltcheck//engine"])
"""
DECLINES = """
read request && echo '@2048 hello'
while read request; do echo '@2048 unsupported'; done
"""
DEMO = """
#include <iostream>
#include "engine/board_text.h"
int main() {
  tiltcheck::Game game(tiltcheck::Board::from_rows({{2, 2}}));
  game.tilt(tiltcheck::Side::kWest);
  std::cout << game;
}
"""


def library(name, *installed):
    flags = [f"-l{each}" for each in installed]
    return (
        f'cc_library(name = "{name}", linkopts = {flags}, visibility = ["//visibility:public"])\n'
    )


def forwarding(*rules):
    return "".join(f"def {rule}(**kwargs):\n    native.{rule}(**kwargs)\n" for rule in rules)


# CI has no registry. So each module that Bazel 7 or tiltcheck asks for has a stand-in, in which a
# library is the installed one, and a rule is Bazel's own.
STAND_INS = {
    "cli11": {"BUILD": library("cli11")},
    "fmt": {"BUILD": library("fmt", "fmt")},
    "googletest": {"BUILD": library("gtest", "gtest")},
    "nlohmann_json": {"BUILD": library("json")},
    "utf8proc": {
        "BUILD": 'fail("Bazel 9 cannot load the real one")',
        "utf8proc.h": "#include_next <utf8proc.h>\n",
        "utf8proc.c": "",
        "utf8proc_data.c": "",
    },
    "yaml-cpp": {"BUILD": library("yaml-cpp", "yaml-cpp")},
    # Bazel has the rest of this one within itself.
    "platforms": {
        "MODULE.bazel": 'module(name = "platforms")\n'
        'use_repo(use_extension("//host:extension.bzl", "host_platform"), "host_platform")\n'
    },
    "rules_cc": {
        "cc/BUILD": "",
        "cc/defs.bzl": forwarding(
            "cc_binary", "cc_library", "cc_test", "cc_toolchain", "cc_toolchain_suite"
        ),
    },
    "rules_java": {
        "java/BUILD": "",
        "java/defs.bzl": forwarding("java_binary", "java_import", "java_library"),
    },
    "rules_python": {"python/BUILD": "", "python/defs.bzl": forwarding("py_binary", "py_library")},
    **{
        name: {}
        for name in "apple_support buildozer protobuf rules_license rules_proto zlib".split()
    },
}


class BazelTest(CliTest):
    def bazel(self, *args, status=0):
        result = subprocess.run(
            [ROOT / "tools/bazel", QUICK_START, *args], cwd=self.dir, capture_output=True, text=True
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def failing_log(self, *args):
        return self.bazel("test", *args, "--test_output=errors", status=3)

    def stand_in_for_the_registry(self):
        flags = [f"--registry=file://{self.dir}/modules", "--repository_disable_download"]
        flags.append("--noenable_workspace")  # Bazel 7 would download its own rules for that too.
        for name, files in STAND_INS.items():
            for path, text in {"MODULE.bazel": f'module(name = "{name}")\n', **files}.items():
                self.write(f"modules/{name}/{path}", text)
            flags.append(f"--override_module={name}={self.dir}/modules/{name}")
        flags.append("--linkopt=-lutf8proc")
        self.write(".bazelignore", "modules\n")
        installed = self.bazel("info", "install_base").split("\n")[0]
        shutil.copytree(
            f"{installed}/platforms", self.dir / "modules/platforms", dirs_exist_ok=True
        )
        self.write(".bazelrc", "".join(f"common {flag}\n" for flag in flags))

    def test_as_a_module(self):
        for name, text in EXAMPLE.items():
            self.write(name, text.replace("REMOTE", f"file://{ROOT}").replace("COMMIT", COMMIT))
        self.addCleanup(self.bazel, "clean", "--expunge")
        self.stand_in_for_the_registry()
        self.write("game.log", "2 2 0 0\n" + "0 0 0 0\n" * 3 + "\n4 0 0 2\n" + "0 0 0 0\n" * 3)
        self.bazel("test", "//:game_test")
        report = ET.parse(self.dir / "bazel-testlogs/game_test/test.xml")
        suites = {suite.get("name") for suite in report.iterfind("testsuite")}
        self.assertLessEqual({"game", "hunt"}, suites)

        needed = self.bazel("cquery", "deps(//:game_test)")
        for module in ("fmt", "googletest", "nlohmann_json", "utf8proc", "yaml-cpp"):
            self.assertRegex(needed, rf"(?m)^@\S*{module}\W*//")
        self.assertNotRegex(needed, r"\.java\b|/java:|/observe:|page|/grading:|/app:")

        self.write("game.h", replaced(EXAMPLE["game.h"], MERGES_AGAIN))
        log = self.failing_log("//:game_test")
        self.assertEqual(log.count("Looks like: a merged tile merges again"), 2)
        place = re.search(r"FAIL (\S+):", log)[1]
        self.assertIn("1 FAILED TEST\n", self.failing_log("//:game_test", f"--test_filter={place}"))
        self.assert_ends(self.cli("run", place), "1 passed, 0 failed")

        self.bazel("run", "//:game_test", "--", "--update-known-failures")
        self.bazel("test", "//:game_test", "--test_filter=-hunt.*")
        self.write("game.h", EXAMPLE["game.h"])
        self.assertRegex(self.failing_log("//:game_test"), r"passes, but \S*known_failures.txt:2 ")

    def test_through_workspace(self):
        self.write("WORKSPACE", WORKSPACE)
        self.write(".bazelrc", "common --noenable_bzlmod\nbuild --cxxopt=-std=c++20\n")
        self.write("BUILD", BUILD)
        self.write("demo.cc", DEMO)
        self.write("declines.sh", DECLINES)
        self.write("folder/a.yaml", CASE)
        self.write("mine.cc", (ROOT / "tools/examples/array_engine.cc").read_text())
        self.addCleanup(self.bazel, "clean", "--expunge")
        self.assertIn("|   4|    |\n] 4", self.bazel("run", ":demo"))
        self.bazel("test", ":cases")
        self.assertIn("every case was skipped", self.failing_log(":declines"))
        self.assertIn("has the name of the folder", self.bazel("test", ":folder", status=1))

        self.write("my-file.yaml", CASE + "---\n" + WRONG_CASE)
        output = self.failing_log(":cases", "--subcommands")
        self.assertNotRegex(output, "Compiling|Linking")
        self.assertRegex(output, r"(?s)FAIL my-file.yaml:12: .*Before tilting.*Expected:.*Actual:")
        report = ET.parse(self.dir / "bazel-testlogs/cases/test.xml")
        failed = [case.get("name") for case in report.iterfind(".//testcase[failure]")]
        self.assertEqual(failed, ["two_tiles_merge_2"])
        self.bazel("test", ":cases", "--test_filter=my_file.two_tiles_merge")
        self.assertIn("no test matches", self.failing_log(":declines", "--test_filter=two tiles"))

        self.write("my-file.yaml", "# No cases yet.\n")
        self.assertIn("no case was found", self.failing_log(":cases"))


class OtherToolsTest(CliTest):
    def test_cmake(self):
        for name, text in EXAMPLE.items():
            self.write(f"my game/{name}", text)
        command = re.search(r"(?m)^cmake -B.*", (ROOT / "docs/engines.md").read_text())[0]
        path = f"{Path(BINARY).parent}{os.pathsep}{os.environ['PATH']}"

        def run():
            options = {"cwd": self.dir / "my game", "env": os.environ | {"PATH": path}}
            return subprocess.run(command, shell=True, capture_output=True, text=True, **options)

        self.assertIn("0 tests failed out of 2", run().stdout)
        self.write("my game/game.h", replaced(EXAMPLE["game.h"], MERGES_AGAIN))
        self.assertRegex(run().stdout, r"(?s)merges again.*2 tests failed out of 2")
