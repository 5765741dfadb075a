load("//tools:cc.bzl", "embedded_files", "package_library", "package_test")

embedded_files(
    name = "java_sources",
    srcs = glob(["adapter/*.java"]),
)

embedded_files(
    name = "java_rewriter_sources",
    srcs = glob([
        "editor/*.java",
        "observer/*.java",
    ]),
)

embedded_files(
    name = "java_stand_ins",
    srcs = glob(["stand_ins/*.java"]),
)

package_library(
    name = "java",
    srcs = [
        ":java_rewriter_sources",
        ":java_sources",
        ":java_stand_ins",
    ],
    visibility = ["//:internal"],
    deps = [
        "//harness/base",
        "//harness/course",
        "//harness/formats/junit",
        "//harness/os",
        "//harness/subject",
        "//harness/words",
        "//tools:fmt",
    ],
)

package_test(
    name = "java_test",
    data = ["//tools/e2e:sp21_solution"],
    deps = [
        ":java",
        "//harness/base",
        "//harness/formats/junit",
        "//harness/os",
        "//harness/subject",
        "//harness/testing",
        "//harness/words",
    ],
)
