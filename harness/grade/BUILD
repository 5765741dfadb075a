load("//tools:cc.bzl", "package_library")

package_library(
    name = "grade",
    visibility = ["//:internal"],
    deps = [
        "//harness/hunt",
    ],
)
