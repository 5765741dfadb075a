package(default_visibility = ["//:__subpackages__"])

exports_files([
    "dist/NOTICES",
    "dist/pack.sh",
    "embed.sh",
    "run_python.sh",
])

# See package_library in cc.bzl.
config_setting(
    name = "separate",
    define_values = {"tiltcheck_joined": "false"},
)

# The libraries are the compiler's own: both conda-forge's GCC and Debian's find them unaided.
# Those with nothing to link are headers only, or part of the C library.
LIBRARIES = {
    "allocator": [],
    "benchmark": ["benchmark"],
    "cli11": [],
    "fmt": ["fmt"],
    "gtest": ["gtest"],
    "gtest_main": [
        "gtest_main",
        "gmock",
        "gtest",
    ],
    "json": [],
    "utf8proc": ["utf8proc"],
    "yaml_cpp": ["yaml-cpp"],
}

[cc_library(
    name = "installed_" + name,
    linkopts = ["-l" + library for library in libraries] + ["-pthread"],
) for name, libraries in LIBRARIES.items()]

# A build for another system sets each of these to a library that it builds from source.
[label_flag(
    name = name,
    build_setting_default = ":installed_" + name,
) for name in LIBRARIES]
