load("//tools:cc.bzl", "package_library")

package_library(
    name = "scenario",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//tools:fmt",
    ],
)
