"""The project's own C++ targets: one set of compiler flags, and files built into a binary.

In a checkout each file is compiled by itself, so that a small change is built quickly. With
`--config=joined`, and in another workspace, many files are compiled as one. The standard library's
headers and templates are then compiled only once for all of them, which is most of a first build.
"""

load("@rules_cc//cc:defs.bzl", "cc_library", "cc_test")

COPTS = ["-std=c++20", "-Wall", "-Wextra", "-Wshadow", "-Wno-missing-field-initializers"]

# The libraries under //harness that are joined into each unit. Any other is joined by itself. A unit
# uses none that comes after it. A scenario_test needs the first three, and a fuzzer the first two.
UNITS = {
    "core": "base course formats/boards scenario subject words yaml",
    "readers": "console formats formats/cases formats/edit formats/junit formats/printed formats/recordings",
    "judging": "diagnose/faults diagnose/generate diagnose/hunt diagnose/naming diagnose/tasks examine " +
               "explain files findings judge replay report:text",
    "commands": "app autoplay diagnose/observe java play report",
}

# The packages whose tests CI runs as one program, in place of a program each.
JOINED_TESTS = {
    "reading_test": "base course files formats formats/boards formats/cases formats/edit grading java " +
                    "play replay report words yaml",
    "judging_test": "app autoplay diagnose/generate diagnose/hunt diagnose/naming diagnose/observe " +
                    "examine explain findings judge subject",
}

def _in_full(label):
    if label.startswith(":"):
        return "//" + native.package_name() + label
    return label if ":" in label else label + ":" + label.split("/")[-1]

def _labels(names):
    return [_in_full("//harness/" + name) for name in names.split(" ")]

def _unit_of(label):
    units = [unit for unit, names in UNITS.items() if _in_full(label) in _labels(names)]
    return units[0] if units else None

def _joined_file(name, srcs, **kwargs):
    # Each path is from the project's root, even that of a generated file or in another workspace.
    from_the_root = "s,^bazel-out/[^/]*/bin/,,; s,^external/[^/]*/,,"
    include = 's,.*,#include "&"  // NOLINT(bugprone-suspicious-include),'
    native.genrule(
        name = name + "_joined",
        srcs = srcs,
        outs = [name + "_joined.cc"],
        cmd = "printf '%s\\n' $(SRCS) | sed '{}; {}' >$@".format(from_the_root, include),
        **kwargs
    )
    return name + "_joined.cc"

def _part(name, sources, **kwargs):
    """Declares NAME_files and NAME_text, which a target in another package can join."""
    shared = {"testonly": kwargs.pop("testonly", False), "visibility": ["//harness:__subpackages__"]}
    native.filegroup(name = name + "_files", srcs = sources, **shared)
    cc_library(name = name + "_text", textual_hdrs = sources, **(dict(shared, **kwargs)))

def package_library(name, deps = [], srcs = [], hdrs = [], only = ["*.cc", "*.h"], exclude = [], **kwargs):
    """A library of the package's C++ files, tests aside.

    Args:
      name: the target's name.
      deps: the libraries whose headers it includes.
      srcs: more sources, such as generated ones.
      hdrs: more headers.
      only: patterns of the target's files, if the package has several libraries.
      exclude: files that belong to other targets.
      **kwargs: passed to cc_library.
    """
    files = native.glob(only, exclude = ["*_test.cc"] + exclude, allow_empty = True)
    sources = [file for file in files if file.endswith(".cc")] + srcs
    headers = [file for file in files if file.endswith(".h")] + hdrs
    testonly = kwargs.get("testonly", False)
    unit = _unit_of(":" + name)

    # The unit depends on its parts, so they cannot depend on its other libraries, which depend on it.
    needed = [_in_full(dep) + "_text" if unit and _unit_of(dep) == unit else dep for dep in deps]
    _part(name, sources, hdrs = headers, deps = needed, testonly = testonly)
    joined = [] if unit else [_joined_file(name, sources, testonly = testonly)]
    cc_library(
        name = name,
        srcs = select({"//tools:separate": [name + "_files"], "//conditions:default": joined}),
        hdrs = headers,
        copts = COPTS,
        linkstatic = True,
        deps = deps + select({
            "//tools:separate": [],
            "//conditions:default": ["//harness:" + unit if unit else name + "_text"],
        }),
        **kwargs
    )

def package_test(name, deps, srcs = [], data = [], exclude = [], tags = []):
    """One GoogleTest binary of the package's *_test.cc files.

    Args:
      name: the target's name.
      deps: the libraries under test.
      srcs: more sources.
      data: the files that the tests read.
      exclude: files that belong to other targets.
      tags: as cc_test takes them.
    """
    sources = native.glob(["*_test.cc"], exclude = exclude) + srcs
    deps = deps + ["//tools:gtest_main"]
    if _in_full("//" + native.package_name()) in _labels(" ".join(JOINED_TESTS.values())):
        _part(name, sources, deps = deps, data = data, testonly = True)
        tags = tags + ["has_a_joined_twin"]
    cc_test(name = name, srcs = sources, copts = COPTS, data = data, deps = deps, tags = tags)

# buildifier: disable=unnamed-macro
def joined_targets():
    """Declares each of UNITS, and the suite `joined_tests`, which no wildcard runs."""
    for unit, names in UNITS.items():
        parts = _labels(names)
        joined = _joined_file(unit, [part + "_files" for part in parts])
        cc_library(
            name = unit,
            srcs = select({"//tools:separate": [], "//conditions:default": [joined]}),
            copts = COPTS,
            linkstatic = True,
            alwayslink = True,
            visibility = ["//harness:__subpackages__"],
            deps = [part + "_text" for part in parts],
        )
    for test, names in JOINED_TESTS.items():
        parts = [label + "_test" for label in _labels(names)]
        joined = _joined_file(test, [part + "_files" for part in parts], testonly = True)
        deps = [part + "_text" for part in parts]
        whole = {"alwayslink": True, "linkstatic": True, "tags": ["manual"], "testonly": True}
        cc_library(name = test + "_code", srcs = [joined], copts = COPTS, deps = deps, **whole)

        # The linker keeps the first copy of an inline function, and the tests' own copy is neither
        # optimised nor sanitized. As an archive that depends on nothing, their code comes last.
        # Bazel does not take the name that such an archive has on Windows.
        cc_library(name = test + "_archive", srcs = [test + "_code"], **whole)
        cc_test(
            name = test,
            srcs = select({"@platforms//os:windows": [joined], "//conditions:default": []}),
            copts = COPTS,
            env = {"GTEST_FAIL_IF_NO_TEST_LINKED": "1"},
            shard_count = 2,
            tags = ["manual"],
            deps = deps + select({"@platforms//os:windows": [], "//conditions:default": [test + "_archive"]}),
        )
    native.test_suite(name = "joined_tests", tags = ["manual"], tests = JOINED_TESTS.keys())

def embedded_files(name, srcs):
    """Generates NAME.cc, which defines `std::span<const EmbeddedFile> tiltcheck::NAME()`.

    Args:
      name: the target's name, and the function's.
      srcs: the files, in the order that the function gives them.
    """
    native.genrule(
        name = name,
        srcs = srcs,
        outs = [name + ".cc"],
        cmd = "$(location //tools:embed.sh) {} $(SRCS) >$@".format(name),
        tools = ["//tools:embed.sh"],
    )
