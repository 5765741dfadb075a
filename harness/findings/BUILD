load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "findings",
    visibility = ["//:internal"],
    deps = [
        "//harness/base",
        "//harness/course",
        "//harness/diagnose/faults",
        "//harness/judge",
        "//harness/subject",
    ],
)

package_test(
    name = "findings_test",
    deps = [":findings"],
)
