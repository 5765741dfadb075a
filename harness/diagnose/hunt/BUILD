load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "hunt",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/course",
        "//harness/diagnose/faults",
        "//harness/diagnose/generate",
        "//harness/judge",
        "//harness/scenario",
        "//harness/subject",
        "//tools:fmt",
    ],
)

package_test(
    name = "hunt_test",
    deps = [":hunt"],
)
