"""Where the libraries come from."""

load("@rules_cc//cc:defs.bzl", "cc_library")

# For each: what to link where it is installed, and its target in the Bazel Central Registry. Those
# with nothing to link are headers only, or part of the C library.
_LIBRARIES = {
    "allocator": ([], []),
    "benchmark": (["benchmark"], []),  # No user of the module needs it.
    "cli11": ([], ["@cli11"]),
    "fmt": (["fmt"], ["@fmt"]),
    "gtest": (["gtest"], ["@googletest//:gtest"]),
    "gtest_main": (["gtest_main", "gmock", "gtest"], ["@googletest//:gtest_main"]),
    "json": ([], ["@nlohmann_json//:json"]),
    "utf8proc": (["utf8proc"], ["@rebuilt_utf8proc//:utf8proc"]),
    "vterm": (["vterm"], []),  # No user of the module needs it.
    "yaml_cpp": (["yaml-cpp"], ["@yaml-cpp"]),
}

# buildifier: disable=unnamed-macro
def libraries():
    """Declares a target for each library.

    In a module, they are other modules. Through WORKSPACE they are the compiler's own: both
    conda-forge's GCC and Debian's find them unaided. A build for another system sets each to a
    library that it builds from source.
    """
    is_a_module = hasattr(native, "module_name") and native.module_name()
    for name, (installed, modules) in _LIBRARIES.items():
        cc_library(
            name = "usual_" + name,
            deps = modules if is_a_module else [],
            linkopts = ([] if is_a_module else ["-l" + library for library in installed]) + ["-pthread"],
        )
        native.label_flag(name = name, build_setting_default = ":usual_" + name)
