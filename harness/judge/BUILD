load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "judge",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/scenario",
        "//harness/subject",
        "//tools:fmt",
    ],
)

package_test(
    name = "judge_test",
    deps = [
        ":judge",
        "//engine",
        "//harness/explain",
        "//harness/formats/boards",
        "//harness/formats/cases",
        "//harness/subject",
        "//harness/words",
    ],
)
