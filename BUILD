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
    deps = ["//tools/cli"],
)

filegroup(
    name = "manual",
    srcs = ["README.md"] + glob(["docs/*"]),
    visibility = [":internal"],
)
