load("//tools:cc.bzl", "embedded_files", "package_library", "package_test")

embedded_files(
    name = "page_files",
    srcs = glob([
        "page/*.css",
        "page/*.html",
        "page/*.js",
    ]),
)

package_library(
    name = "report",
    srcs = [":page_files"],
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/course",
        "//harness/explain",
        "//harness/findings",
        "//harness/formats/cases",
        "//harness/formats/junit",
        "//harness/grading",
        "//harness/judge",
        "//harness/replay",
        "//harness/scenario",
        "//harness/subject",
        "//harness/words",
        "//tools:fmt",
        "//tools:json",
    ],
)

package_test(
    name = "report_test",
    data = glob(["testdata/**"]),
    deps = [
        ":report",
        "//harness/base",
        "//harness/diagnose/faults",
        "//harness/formats",
        "//harness/formats/boards",
        "//harness/grading",
        "//harness/judge",
        "//harness/subject",
        "//harness/testing",
        "//tools:json",
    ],
)
