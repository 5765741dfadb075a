load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "grading",
    visibility = ["//:internal"],
    deps = [
        "//harness/base",
        "//harness/console",
        "//harness/course",
        "//harness/os",
        "//harness/yaml",
        "//tools:fmt",
    ],
)

package_test(
    name = "grading_test",
    deps = [
        ":grading",
        "//harness/course",
        "//harness/words",
    ],
)
