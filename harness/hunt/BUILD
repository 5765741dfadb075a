load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "hunt",
    visibility = ["//:internal"],
    deps = [
        "//harness/formats",
        "//harness/runner",
    ],
)

package_test(
    name = "hunt_test",
    deps = [":hunt"],
)
