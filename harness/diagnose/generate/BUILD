load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "generate",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/base",
        "//harness/scenario",
        "//harness/subject",
    ],
)

package_test(
    name = "generate_test",
    deps = [
        ":generate",
        "//harness/formats/cases",
    ],
)
