load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "naming",
    visibility = ["//:internal"],
    deps = [
        "//harness/diagnose/faults",
        "//harness/diagnose/generate",
        "//harness/diagnose/hunt",
        "//harness/findings",
        "//harness/judge",
        "//harness/scenario",
        "//harness/subject",
    ],
)

package_test(
    name = "naming_test",
    deps = [
        ":naming",
        "//engine",
        "//harness/base",
        "//harness/diagnose/faults",
        "//harness/diagnose/generate",
        "//harness/explain",
        "//harness/formats/boards",
        "//harness/formats/cases",
        "//harness/judge",
        "//harness/subject",
        "//harness/words",
    ],
)
