load("//tools:cc.bzl", "embedded_files", "package_library", "package_test")

embedded_files(
    name = "page_files",
    srcs = glob([
        "page/*.css",
        "page/*.html",
        "page/*.js",
    ]),
)

TEXT_FILES = [
    "cases_text.cc",
    "failure_text.*",
    "finding_text.*",
    "formats.h",
    "paragraph.*",
    "replay_text.cc",
    "report.*",
]

# All that the log of a scenario_test needs.
package_library(
    name = "text",
    only = TEXT_FILES,
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/explain",
        "//harness/findings",
        "//harness/formats/boards",
        "//harness/formats/cases",
        "//harness/formats/junit",
        "//harness/judge",
        "//harness/replay",
        "//harness/words",
        "//tools:fmt",
    ],
)

package_library(
    name = "report",
    srcs = [":page_files"],
    exclude = TEXT_FILES,
    visibility = ["//:internal"],
    deps = [
        ":text",
        "//engine",
        "//harness/base",
        "//harness/course",
        "//harness/explain",
        "//harness/findings",
        "//harness/formats/cases",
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
        "//engine",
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
