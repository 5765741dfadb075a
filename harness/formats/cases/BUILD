load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "cases",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/formats/boards",
        "//harness/scenario",
        "//harness/yaml",
        "//tools:fmt",
    ],
)

package_test(
    name = "cases_test",
    deps = [
        ":cases",
        "//engine",
        "//harness/base",
        "//harness/scenario",
        "//harness/testing",
    ],
)
