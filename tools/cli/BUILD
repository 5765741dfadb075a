load("//tools:cc.bzl", "package_library")

package_library(
    name = "cli",
    visibility = ["//:__pkg__"],
    deps = [
        "//cases:built_in",
        "//harness/edit",
        "//harness/grade",
        "//harness/replay",
    ],
    alwayslink = True,
)
