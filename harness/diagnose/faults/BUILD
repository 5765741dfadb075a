load("//tools:cc.bzl", "package_library")

package_library(
    name = "faults",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/scenario",
        "//harness/subject",
    ],
)
