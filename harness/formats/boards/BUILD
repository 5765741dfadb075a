load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "boards",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/scenario",
        "//tools:fmt",
    ],
)

package_test(
    name = "boards_test",
    deps = [
        ":boards",
        "//harness/base",
        "//harness/scenario",
    ],
)
