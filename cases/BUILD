load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools:cc.bzl", "COPTS", "embedded_files")
load("//tools:defs.bzl", "scenario_test")

filegroup(
    name = "cases",
    srcs = glob(
        [
            "**/*.yaml",
            "**/*.yml",
        ],
        allow_empty = True,
    ),
    visibility = ["//visibility:public"],
)

scenario_test(
    name = "corpus_test",
    srcs = [":cases"],
    shard_count = 2,
    visibility = ["//:internal"],
)

embedded_files(
    name = "built_in_cases",
    srcs = [":cases"],
)

cc_library(
    name = "built_in",
    srcs = [":built_in_cases"],
    copts = COPTS,
    linkstatic = True,
    visibility = ["//:internal"],
    deps = ["//harness/base"],
)
