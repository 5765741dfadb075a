load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "formats",
    visibility = ["//:internal"],
    deps = [
        "//harness/base",
        "//harness/formats/cases",
        "//harness/formats/junit",
        "//harness/formats/printed",
        "//harness/formats/recordings",
        "//harness/scenario",
        "//harness/yaml",
        "//tools:fmt",
    ],
)

package_test(
    name = "formats_test",
    data = glob(["testdata/**"]),
    deps = [
        ":formats",
        "//engine",
        "//harness/base",
        "//harness/formats/cases",
        "//harness/formats/junit",
        "//harness/formats/printed",
        "//harness/formats/recordings",
        "//harness/testing",
        "//tools:fmt",
    ],
)
