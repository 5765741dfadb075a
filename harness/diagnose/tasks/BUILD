load("//tools:cc.bzl", "package_library")

package_library(
    name = "tasks",
    visibility = ["//:internal"],
    deps = [
        "//engine",
        "//harness/diagnose/generate",
        "//harness/diagnose/hunt",
        "//harness/diagnose/naming",
        "//harness/findings",
        "//harness/judge",
        "//harness/subject",
    ],
)
