"""Each C++ target lists what it includes and uses only lower floors, only harness/os includes
system headers, and the files of a unit mean the same when they are compiled as one."""

import ast
import re
import subprocess
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
# The start of a library's header, and the targets that link that library.
LIBRARIES = {
    "benchmark/": ["//tools:benchmark"],
    "CLI/": ["//tools:cli11"],
    "fmt/": ["//tools:fmt"],
    "gmock/": ["//tools:gtest_main"],
    "gtest/": ["//tools:gtest", "//tools:gtest_main"],
    "nlohmann/": ["//tools:json"],
    "utf8proc.h": ["//tools:utf8proc"],
    "vterm.h": ["//tools:vterm"],
    "yaml-cpp/": ["//tools:yaml_cpp"],
}
STANDARD_BUT_SYSTEM = {"csignal", "filesystem", "fstream"}
MAY_USE_THE_SYSTEM = re.compile(r"harness/(os|testing)/|tools/bench/|engine/simd\.h$|.*_test\.cc$")
# From the bottom, as docs/architecture.md has them.
FLOORS = [
    "base engine",
    "course os scenario testing words yaml",
    "console formats/boards subject",
    "diagnose/faults diagnose/generate formats/cases formats/junit formats/recordings grading judge",
    "diagnose/hunt findings formats/edit formats/printed java replay",
    "autoplay diagnose/naming diagnose/observe explain formats",
    "diagnose/tasks files report",
    "examine play",
    "app gtest",
    "tools/cli",
]
FLOOR_OF = {package: floor for floor, line in enumerate(FLOORS) for package in line.split()}
HAS_NO_WORDS = re.compile(r"course|judge|findings|examine|diagnose/.*")


class Target(NamedTuple):
    srcs: list[str]
    hdrs: list[str]
    deps: list[str]


def cpp_sources():
    listing = subprocess.check_output(["git", "ls-files", "*.cc", "*.h"], cwd=ROOT, text=True)
    return {path: (ROOT / path).read_text() for path in listing.splitlines()}


def query_targets():
    query = [ROOT / "tools/bazel", "query", "--output=xml", 'kind("cc_.* rule", //...)']
    rules = ET.fromstring(subprocess.check_output(query, cwd=ROOT))

    def labels(rule, attribute):
        return [label.get("value") for label in rule.iterfind(f"list[@name='{attribute}']/label")]

    def paths(rule, attribute):
        return [label.replace(":", "/").lstrip("/") for label in labels(rule, attribute)]

    return {
        rule.get("name"): Target(
            paths(rule, "srcs") + paths(rule, "textual_hdrs"),
            paths(rule, "hdrs"),
            labels(rule, "deps"),
        )
        for rule in rules
    }


def includes(text):
    """Each header, with whether it is in quotes."""
    found = re.findall(r'^\s*#\s*include\s*(["<])([^">]+)', text, re.MULTILINE)
    return [(header, opening == '"') for opening, header in found]


def library_targets(header):
    return next((labels for start, labels in LIBRARIES.items() if header.startswith(start)), [])


def package_of(label):
    return label.partition(":")[0]


def unlisted_includes(targets, sources):
    problems = []
    for name, target in targets.items():
        own = target.srcs + target.hdrs
        # A package may divide itself into several targets, which its users need not know.
        packages = {package_of(dep) for dep in target.deps}
        listed = [
            h for label in targets if package_of(label) in packages for h in targets[label].hdrs
        ]
        for path in own:
            # A generated source is not in the checkout.
            for header, quoted in includes(sources.get(path, "")):
                if quoted:
                    providers = [label for label in targets if header in targets[label].hdrs]
                    missing = header not in own + listed
                else:
                    providers = library_targets(header)
                    missing = providers and not set(providers) & set(target.deps)
                if missing:
                    problems.append(f"{name} needs {' or '.join(providers)}: {path} has {header}")
    return problems


def wrong_dependencies(sources):
    def package_at(path):
        return str(Path(path).parent).removeprefix("harness/")

    return [
        f"{path} may not use {header}"
        for path, text in sources.items()
        if path.startswith(("harness/", "tools/cli/")) and not path.endswith("_test.cc")
        for header, quoted in includes(text)
        if quoted and (user := package_at(path)) != (used := package_at(header))
        if FLOOR_OF[used] >= FLOOR_OF[user] or (used == "words" and HAS_NO_WORDS.fullmatch(user))
    ]


def system_includes(sources):
    # The standard library's headers are single words.
    return [
        f"{path} has <{header}>"
        for path, text in sources.items()
        if not MAY_USE_THE_SYSTEM.match(path)
        for header, quoted in includes(text)
        if not quoted and not library_targets(header)
        if header in STANDARD_BUT_SYSTEM or not re.fullmatch(r"\w+", header)
    ]


NOT_CODE = re.compile(
    r"""R"(\w*)\(.*?\)\1"|//[^\n]*|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\])+'|#include[^\n]*"""
    r"|__attribute__\S*",
    re.DOTALL,
)


def code_of(text):
    """Without its comments, its literals and its includes."""
    return NOT_CODE.sub("", text)


def private_functions(text):
    """The names of the free functions in a file's unnamed namespaces."""
    private = "".join(re.findall(r"(?ms)^namespace \{$(.*?)^\}  // namespace$", text))
    # Only what is declared directly in a namespace starts in the first column.
    return set(re.findall(r"(?m)^\w[^(=\n]*?(?<!:)\b(\w+)\(", private))


def units_by_package():
    """The units of tools/cc.bzl that each package has files in."""
    table = re.search(r"(?ms)^UNITS = (\{.*?^\})", (ROOT / "tools/cc.bzl").read_text())[1]
    units = {}
    for unit, names in ast.literal_eval(table.replace('" +', '"')).items():
        for name in names.split():
            units.setdefault(f"harness/{package_of(name)}", set()).add(unit)
    return units


def shared_private_names(sources):
    """A unit is compiled as one file, so each file sees the private functions of the others.

    The compiler refuses two constants or types with one name. But it takes two such functions for
    overloads, and a call could silently go to the wrong one.
    """
    code = {
        path: code_of(text)
        for path, text in sources.items()
        if path.endswith(".cc") and not path.endswith("_test.cc")
    }
    units = units_by_package()

    def are_joined(*paths):
        if {path.rpartition("_")[2] for path in paths} == {"posix.cc", "windows.cc"}:
            return False
        first, second = [str(Path(path).parent) for path in paths]
        return first == second or units.get(first, set()) & units.get(second, set())

    return [
        f"{path} has a private `{name}`, and {other} uses that name too"
        for path in code
        for name in sorted(private_functions(sources[path]))
        for other in code
        if other != path and f"{name}(" in code[other] and are_joined(path, other)
        if re.search(rf"(?<![\w.>:]){name}\(", code[other])
    ]


def types_named_twice(sources):
    """The linker would keep the members of only one of them, and say nothing."""
    homes = {}
    for path, text in sources.items():
        public = re.sub(r"(?ms)^namespace \{$.*?^\}  // namespace$", "", text)
        space = re.search(r"(?m)^namespace ([\w:]+)", public)
        if space and not re.search(r"_(posix|windows)\.", path):
            for name in re.findall(r"(?m)^(?:struct|class|enum class) (\w+)(?: [^;]*)? \{", public):
                homes.setdefault(f"{space[1]}::{name}", []).append(path)
    return {name: paths for name, paths in homes.items() if len(paths) > 1}


class LayersTest(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.sources = cpp_sources()

    def test_each_target_lists_what_it_includes(self):
        targets = query_targets()
        built = {path for target in targets.values() for path in target.srcs + target.hdrs}
        self.assertEqual(set(self.sources) - built, set(), "these files are in no target")
        self.assertEqual(unlisted_includes(targets, self.sources), [])

    def test_a_package_uses_only_lower_floors(self):
        self.assertEqual(wrong_dependencies(self.sources), [])

    def test_a_step_sideways_and_early_words_are_noticed(self):
        text = '#include "harness/words/words.h"\n#include "harness/grading/grading.h"\n'
        sources = {"harness/judge/a.cc": text, "harness/report/a.cc": text}
        self.assertEqual(len(wrong_dependencies(sources)), 2)

    def test_only_os_includes_system_headers(self):
        self.assertEqual(system_includes(self.sources), [])

    def test_no_private_function_shares_its_name_within_a_unit(self):
        self.assertEqual(shared_private_names(self.sources), [])

    def test_a_private_function_that_could_take_another_files_call_is_noticed(self):
        sources = {
            "a/one.cc": "namespace {\nint half(int n) { return n / 2; }\n}  // namespace\n",
            "a/two.cc": "double f() { return half(1); }\n",
            "a/three.cc": 'auto g(Tile tile) { return tile.half() + "half(1)"; }  // half(1)\n',
            "b/four.cc": "double h() { return half(1); }\n",
        }
        self.assertEqual(
            shared_private_names(sources),
            ["a/one.cc has a private `half`, and a/two.cc uses that name too"],
        )

    def test_the_packages_of_one_unit_see_each_others_private_functions(self):
        sources = {
            "harness/base/one.cc": "namespace {\nint half(int n) { return n / 2; }\n}  // namespace\n",
            "harness/words/two.cc": "double f() { return half(1); }\n",
            "harness/app/three.cc": "double g() { return half(1); }\n",
        }
        self.assertRegex("".join(shared_private_names(sources)), r"^[^,]*, and \S*two.cc [^,]*$")

    def test_no_two_types_have_one_name(self):
        self.assertEqual(types_named_twice(self.sources), {})
        twice = dict.fromkeys(["a.h", "b.h"], "namespace n {\nstruct Edit {\n};\n}\n")
        self.assertEqual(types_named_twice(twice), {"n::Edit": ["a.h", "b.h"]})

    def test_a_dependency_of_a_dependency_does_not_count(self):
        targets = {
            "//a:a": Target(["a/a.cc"], [], ["//b:b"]),
            "//b:b": Target([], ["b/b.h"], ["//c:c", "//tools:fmt"]),
            "//c:c": Target([], ["c/c.h"], []),
        }
        text = '#include <fmt/format.h>\n#include <map>\n#include "b/b.h"\n#include "c/c.h"\n'
        self.assertEqual(
            unlisted_includes(targets, {"a/a.cc": text}),
            [
                "//a:a needs //tools:fmt: a/a.cc has fmt/format.h",
                "//a:a needs //c:c: a/a.cc has c/c.h",
            ],
        )

    def test_every_kind_of_system_header_is_noticed(self):
        for header in ["unistd.h", "sys/stat.h", "windows.h", "filesystem", "fstream"]:
            text = f"#include <string>\n#include <utf8proc.h>\n#  include <{header}>\n"
            sources = dict.fromkeys(["harness/app/a.cc", "harness/os/a.cc", "a_test.cc"], text)
            self.assertEqual(system_includes(sources), [f"harness/app/a.cc has <{header}>"])
