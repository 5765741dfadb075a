load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "examine",
    visibility = ["//:internal"],
    deps = [
        "//harness/diagnose/hunt",
        "//harness/diagnose/naming",
        "//harness/diagnose/tasks",
        "//harness/findings",
        "//harness/judge",
        "//harness/replay",
    ],
)

package_test(
    name = "examine_test",
    data = glob(["testdata/**"]),
    deps = [
        ":examine",
        "//engine",
        "//harness/base",
        "//harness/diagnose/generate",
        "//harness/diagnose/hunt",
        "//harness/diagnose/observe",
        "//harness/explain",
        "//harness/formats/cases",
        "//harness/judge",
        "//harness/report",
        "//harness/subject",
        "//harness/testing",
        "//harness/words",
        "//tools:json",
    ],
)
