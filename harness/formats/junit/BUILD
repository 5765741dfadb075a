load("//tools:cc.bzl", "package_library")

package_library(
    name = "junit",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/course",
        "//harness/scenario",
        "//harness/subject",
        "//harness/words",
        "//tools:fmt",
    ],
)
