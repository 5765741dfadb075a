load("//tools:cc.bzl", "embedded_files", "package_library")

embedded_files(
    name = "java_sources",
    srcs = glob(["adapter/*.java"]),
)

# Tested on the fixtures of //tools/e2e.
package_library(
    name = "java",
    srcs = [":java_sources"],
    visibility = ["//:internal"],
    deps = ["//harness/subject"],
)
