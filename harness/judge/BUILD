load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "judge",
    visibility = ["//:internal"],
    deps = [
        "//harness/subject",
    ],
)

package_test(
    name = "judge_test",
    deps = [":judge"],
)
