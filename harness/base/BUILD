load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "base",
    visibility = ["//:internal"],
    deps = ["//tools:fmt"],
)

package_test(
    name = "base_test",
    deps = [":base"],
)
