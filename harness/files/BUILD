load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "files",
    visibility = ["//:internal"],
    deps = [
        "//harness/base",
        "//harness/console",
        "//harness/course",
        "//harness/findings",
        "//harness/formats",
        "//harness/judge",
        "//harness/os",
    ],
)

package_test(
    name = "files_test",
    deps = [
        ":files",
        "//harness/os",
    ],
)
