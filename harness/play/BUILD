load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "play",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/console",
        "//harness/files",
        "//harness/formats/cases",
        "//harness/os",
        "//harness/replay",
        "//harness/scenario",
        "//tools:fmt",
    ],
)

package_test(
    name = "play_test",
    data = glob(["testdata/**"]),
    deps = [
        ":play",
        "//harness/base",
        "//harness/formats",
        "//harness/formats/boards",
        "//harness/replay",
        "//harness/testing",
    ],
)
