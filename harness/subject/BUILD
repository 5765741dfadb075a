load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "subject",
    visibility = ["//visibility:public"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/course",
        "//harness/scenario",
        "//harness/words",
        "//tools:fmt",
    ],
)

package_test(
    name = "subject_test",
    deps = [
        ":subject",
        "//harness/base",
        "//harness/judge",
        "//harness/scenario",
        "//harness/words",
    ],
)
