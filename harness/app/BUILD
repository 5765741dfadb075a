load("//tools:cc.bzl", "embedded_files", "package_library", "package_test")

embedded_files(
    name = "adapter_files",
    srcs = glob(["adapters/*"]),
)

package_library(
    name = "app",
    srcs = [":adapter_files"],
    visibility = ["//tools/cli:__pkg__"],
    deps = [
        "//cases:built_in",
        "//engine",
        "//harness/autoplay",
        "//harness/base",
        "//harness/console",
        "//harness/diagnose/hunt",
        "//harness/diagnose/observe",
        "//harness/diagnose/tasks",
        "//harness/examine",
        "//harness/explain",
        "//harness/files",
        "//harness/formats",
        "//harness/formats/boards",
        "//harness/formats/cases",
        "//harness/formats/edit",
        "//harness/formats/junit",
        "//harness/formats/recordings",
        "//harness/grading",
        "//harness/java",
        "//harness/judge",
        "//harness/os",
        "//harness/play",
        "//harness/replay",
        "//harness/report",
        "//harness/scenario",
        "//harness/subject",
        "//harness/words",
        "//tools:fmt",
    ],
)

package_test(
    name = "app_test",
    data = [
        "//harness/testing:fake_game",
        "//tools/e2e:sp21_solution",
    ],
    deps = [
        ":app",
        "//harness/base",
        "//harness/console",
        "//harness/files",
        "//harness/grading",
        "//harness/os",
        "//harness/play",
        "//harness/testing",
    ],
)
