load("//tools:cc.bzl", "COPTS", "package_library")

TEST_BINDING = [
    "default_engine.cc",
    "gtest_main.cc",
]

package_library(
    name = "runner",
    exclude = TEST_BINDING,
    visibility = ["//:internal"],
    deps = [
        "//harness/java",
        "//harness/report",
    ],
)

# What scenario_test links.
cc_library(
    name = "gtest_main",
    srcs = ["gtest_main.cc"],
    copts = COPTS,
    linkstatic = True,
    visibility = ["//visibility:public"],
    deps = [
        ":runner",
        "//tools:gtest",
    ],
    alwayslink = True,
)

cc_library(
    name = "default_engine",
    srcs = ["default_engine.cc"],
    copts = COPTS,
    linkstatic = True,
    visibility = ["//visibility:public"],
    deps = ["//harness/subject"],
)
