load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "autoplay",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/course",
        "//harness/formats/printed",
        "//harness/formats/recordings",
        "//harness/judge",
        "//harness/scenario",
        "//harness/subject",
        "//harness/words",
        "//tools:fmt",
        "//tools:vterm",
    ],
)

package_test(
    name = "autoplay_test",
    deps = [
        ":autoplay",
        "//engine",
        "//harness/base",
        "//harness/diagnose/faults",
        "//harness/judge",
        "//harness/replay",
        "//harness/words",
        "//tools:fmt",
    ],
)
