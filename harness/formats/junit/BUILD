load("//tools:cc.bzl", "embedded_files", "package_library")

embedded_files(
    name = "junit_helper_templates",
    srcs = glob(["helper/*"]),
)

package_library(
    name = "junit",
    srcs = [":junit_helper_templates"],
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/course",
        "//harness/scenario",
        "//harness/subject",
        "//harness/words",
        "//tools:fmt",
    ],
)
