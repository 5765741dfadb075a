load("//tools:cc.bzl", "COPTS", "embedded_files")
load("//tools:defs.bzl", "scenario_test")

filegroup(
    name = "cases",
    srcs = glob([
        "**/*.yaml",
        "**/*.yml",
    ]),
    visibility = ["//visibility:public"],
)

scenario_test(
    name = "corpus_test",
    srcs = [":cases"],
    shard_count = 2,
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
