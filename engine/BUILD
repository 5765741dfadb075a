load("//tools:cc.bzl", "package_library", "package_test")

# Needs the standard library alone.
package_library(
    name = "engine",
    visibility = ["//visibility:public"],
)

package_test(
    name = "engine_test",
    deps = [":engine"],
)
