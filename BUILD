load("@rules_cc//cc:defs.bzl", "cc_binary")

package_group(
    name = "internal",
    packages = [
        "//cases",
        "//harness/...",
        "//tools/...",
    ],
)

cc_binary(
    name = "tiltcheck",
    # Where the libraries are in the release tarball.
    linkopts = ["-Wl,-rpath,$$ORIGIN/../lib/tiltcheck"],
    visibility = ["//visibility:public"],
    deps = [
        "//tools:allocator",
        "//tools/cli",
    ],
)

filegroup(
    name = "manual",
    srcs = [
        "CHANGELOG.md",
        "README.md",
    ] + glob(["docs/**"]),
    visibility = [":internal"],
)

genrule(
    name = "dist",
    srcs = [
        "LICENSE",
        "//tools:dist/NOTICES",
        ":manual",
        ":tiltcheck",
    ],
    outs = ["tiltcheck.tar.gz"],
    cmd = "$(location //tools:dist/pack.sh) $@ $(location :tiltcheck) $(location LICENSE) $(location //tools:dist/NOTICES) $(locations :manual)",
    tools = ["//tools:dist/pack.sh"],
)

exports_files([
    ".clang-tidy",
    "docs/faults.md",
])
