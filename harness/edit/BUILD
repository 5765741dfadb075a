load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "edit",
    visibility = ["//:internal"],
    deps = [
        "//harness/scenario",
        "//harness/yaml",
    ],
)

package_test(
    name = "edit_test",
    deps = [":edit"],
)
