load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools:defs.bzl", "scenario_test")

exports_files(["engine.py"])

cc_library(
    name = "array_engine",
    srcs = ["array_engine.cc"],
    copts = [
        "-Wall",
        "-Wextra",
    ],
    deps = ["//harness/subject"],
)

scenario_test(
    name = "array_engine_test",
    srcs = ["//cases"],
    subject = ":array_engine",
)

scenario_test(
    name = "python_engine_test",
    srcs = ["//cases"],
    data = ["engine.py"],
    impl = "python3 $(rootpath engine.py)",
)

scenario_test(
    name = "java_engine_test",
    srcs = ["//cases"],
    course_only = True,
    java = ["//tools/e2e:sp21_solution"],
)
