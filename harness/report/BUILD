load("//tools:cc.bzl", "package_library")

# Tested with real parsers by //tools/e2e.
package_library(
    name = "report",
    visibility = ["//:internal"],
    deps = ["//harness/faults"],
)
