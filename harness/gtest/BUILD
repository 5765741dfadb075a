# What scenario_test links. It must not depend on the built-in corpus: if it did, changing a case
# would link every scenario_test again.

load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools:cc.bzl", "COPTS", "package_library")

package(default_visibility = ["//visibility:public"])

package_library(
    name = "gtest_main",
    only = [
        "gtest_main.cc",
        "test_run.*",
    ],
    deps = [
        ":tested",
        "//harness/base",
        "//harness/console",
        "//harness/examine",
        "//harness/explain",
        "//harness/files",
        "//harness/judge",
        "//harness/os",
        "//harness/report:text",
        "//harness/scenario",
        "//harness/words",
        "//tools:gtest",
    ],
    alwayslink = True,
)

cc_library(
    name = "tested",
    hdrs = ["tested.h"],
    deps = ["//harness/findings"],
)

cc_library(
    name = "tested_engine",
    srcs = ["tested_engine.cc"],
    copts = COPTS,
    linkstatic = True,
    deps = [
        ":tested",
        "//harness/os",
        "//harness/subject",
    ],
    alwayslink = True,
)

cc_library(
    name = "tested_java",
    srcs = ["tested_java.cc"],
    copts = COPTS,
    linkstatic = True,
    deps = [
        ":tested",
        "//harness/diagnose/observe",
        "//harness/java",
        "//harness/os",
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
