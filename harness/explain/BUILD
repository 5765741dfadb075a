load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "explain",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/diagnose/faults",
        "//harness/findings",
        "//harness/judge",
        "//harness/scenario",
        "//harness/words",
        "//tools:fmt",
    ],
)

package_test(
    name = "explain_test",
    data = ["//:docs/faults.md"],
    deps = [
        ":explain",
        "//harness/base",
        "//harness/diagnose/faults",
        "//harness/formats/boards",
        "//harness/testing",
        "//harness/words",
        "//tools:fmt",
    ],
)
