load("//tools:cc.bzl", "package_library")

package_library(
    name = "console",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/os",
        "//harness/words",
        "//tools:fmt",
    ],
)
