# What scenario_test links. It must not depend on the built-in corpus: if it did, changing a case
# would link every scenario_test again.

load("//tools:cc.bzl", "COPTS")

package(default_visibility = ["//visibility:public"])

cc_library(
    name = "gtest_main",
    srcs = ["gtest_main.cc"],
    copts = COPTS,
    linkstatic = True,
    deps = [
        "//harness/base",
        "//harness/console",
        "//harness/files",
        "//harness/findings",
        "//harness/formats",
        "//harness/java",
        "//harness/judge",
        "//harness/os",
        "//harness/report",
        "//harness/subject",
        "//harness/words",
        "//tools:gtest",
    ],
    alwayslink = True,
)

cc_library(
    name = "default_engine",
    srcs = ["default_engine.cc"],
    copts = COPTS,
    linkstatic = True,
    deps = ["//harness/subject"],
)
