load("//tools:cc.bzl", "package_library")

# Tested on generated files by //tools/e2e.
package_library(
    name = "edit",
    visibility = ["//:internal"],
    deps = [
        "//harness/scenario",
        "//harness/yaml",
    ],
)
