load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "formats",
    visibility = ["//:internal"],
    deps = [
        "//harness/scenario",
        "//harness/yaml",
    ],
)

package_test(
    name = "formats_test",
    deps = [":formats"],
)
