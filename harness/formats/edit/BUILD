load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "edit",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/formats/boards",
        "//harness/formats/cases",
        "//harness/scenario",
        "//harness/yaml",
        "//tools:fmt",
    ],
)

package_test(
    name = "edit_test",
    data = glob(["testdata/**"]),
    deps = [
        ":edit",
        "//harness/base",
        "//harness/testing",
    ],
)
