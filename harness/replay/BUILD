load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "replay",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/diagnose/faults",
        "//harness/judge",
        "//harness/scenario",
        "//harness/subject",
        "//harness/words",
        "//tools:fmt",
    ],
)

package_test(
    name = "replay_test",
    deps = [
        ":replay",
        "//harness/formats",
        "//harness/formats/boards",
        "//harness/judge",
        "//harness/report",
        "//harness/subject",
        "//harness/words",
    ],
)
