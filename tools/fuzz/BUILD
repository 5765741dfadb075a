load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library")
load("//tools:cc.bzl", "COPTS", "package_library", "package_test")

package_library(
    name = "readers",
    exclude = ["main.cc"],
    deps = [
        "//harness/base",
        "//harness/course",
        "//harness/formats",
        "//harness/formats/boards",
        "//harness/formats/edit",
        "//harness/grading",
        "//harness/scenario",
        "//harness/subject",
    ],
)

package_test(
    name = "regression_test",
    data = glob(["inputs/**"]),
    deps = [":readers"],
)

cc_library(
    name = "main",
    srcs = ["main.cc"],
    copts = COPTS,
    linkstatic = True,
    deps = [":readers"],
    alwayslink = True,
)

# Needs Clang; see ./run.
cc_binary(
    name = "fuzzer",
    linkopts = ["-fsanitize=fuzzer"],
    tags = ["manual"],
    deps = [":main"],
)
