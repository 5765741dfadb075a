load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "course",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//tools:fmt",
    ],
)

package_test(
    name = "course_test",
    deps = [
        ":course",
        "//harness/base",
    ],
)
