load("//tools:cc.bzl", "package_library")

package_library(
    name = "recordings",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/scenario",
        "//harness/words",
        "//harness/yaml",
        "//tools:fmt",
        "//tools:json",
    ],
)
