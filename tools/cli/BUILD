load("//tools:cc.bzl", "package_library")

package_library(
    name = "cli",
    visibility = ["//:__pkg__"],
    deps = [
        "//harness/app",
        "//harness/base",
        "//harness/console",
        "//harness/course",
        "//harness/play",
        "//harness/scenario",
        "//harness/subject",
        "//harness/words",
        "//tools:cli11",
        "//tools:fmt",
    ],
    alwayslink = True,
)
