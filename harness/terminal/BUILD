load("//tools:cc.bzl", "package_library")

package_library(
    name = "terminal",
    visibility = ["//:internal"],
    deps = [
        "//harness/scenario",
    ],
)
