"""The project's own C++ targets: one set of compiler flags, and files built into a binary."""

load("@rules_cc//cc:defs.bzl", "cc_library", "cc_test")

COPTS = ["-std=c++20", "-Wall", "-Wextra", "-Wshadow", "-Wno-missing-field-initializers"]

def package_library(name, srcs = [], only = ["*.cc", "*.h"], exclude = [], **kwargs):
    """A library of the package's C++ files, tests aside.

    With `--config=joined`, and in another workspace, they are compiled as one file. That reads their
    headers only once, so a first build is much faster, but one after a small change is slower.

    Args:
      name: the target's name.
      srcs: more sources, such as generated ones.
      only: patterns of the target's files, if the package has several libraries.
      exclude: files that belong to other targets.
      **kwargs: passed to cc_library.
    """
    files = native.glob(only, exclude = ["*_test.cc"] + exclude, allow_empty = True)
    sources = [file for file in files if file.endswith(".cc")]
    joined = name + "_joined.cc"
    include = '#include "{}/{}"  // NOLINT(bugprone-suspicious-include)'
    includes = [include.format(native.package_name(), source) for source in sources]
    native.genrule(
        name = name + "_joined",
        outs = [joined],
        cmd = "echo '{}' >$@".format("\n".join(includes)),
    )
    cc_library(
        name = name,
        srcs = select({"//tools:separate": sources, "//conditions:default": [joined]}) + srcs,
        textual_hdrs = select({"//tools:separate": [], "//conditions:default": sources}),
        hdrs = [file for file in files if file.endswith(".h")],
        copts = COPTS,
        linkstatic = True,
        **kwargs
    )

def package_test(name, deps, srcs = [], exclude = [], **kwargs):
    """One GoogleTest binary of the package's *_test.cc files.

    Args:
      name: the target's name.
      deps: the libraries under test.
      srcs: more sources.
      exclude: files that belong to other targets.
      **kwargs: passed to cc_test.
    """
    cc_test(
        name = name,
        srcs = native.glob(["*_test.cc"], exclude = exclude) + srcs,
        copts = COPTS,
        deps = deps + ["//tools:gtest_main"],
        **kwargs
    )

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
