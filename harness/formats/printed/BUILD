load("//tools:cc.bzl", "package_library")

package_library(
    name = "printed",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/course",
        "//harness/formats/boards",
        "//harness/formats/recordings",
        "//harness/scenario",
        "//harness/words",
        "//tools:fmt",
        "//tools:json",
    ],
)
