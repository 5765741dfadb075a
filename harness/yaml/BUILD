load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "yaml",
    visibility = ["//:internal"],
    deps = [
        "//harness/base",
        "//tools:fmt",
        "//tools:yaml_cpp",
    ],
)

package_test(
    name = "yaml_test",
    deps = [
        ":yaml",
        "//harness/base",
        "//harness/formats",
    ],
)
