load("//tools:cc.bzl", "package_library")

# Tested through its users, //harness/scenario and //harness/edit.
package_library(
    name = "yaml",
    visibility = ["//harness:__subpackages__"],
    deps = [
        "//harness/base",
        "//tools:yaml_cpp",
    ],
)
