load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "observe",
    visibility = ["//:internal"],
    deps = [
        "//harness/base",
        "//harness/diagnose/generate",
        "//harness/diagnose/hunt",
        "//harness/findings",
        "//harness/judge",
        "//harness/subject",
        "//tools:fmt",
    ],
)

package_test(
    name = "observe_test",
    deps = [
        ":observe",
        "//harness/base",
        "//harness/course",
        "//harness/formats/boards",
        "//harness/subject",
        "//harness/words",
    ],
)
