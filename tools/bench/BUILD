load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//tools:cc.bzl", "COPTS")

cc_binary(
    name = "tilt_bench",
    srcs = ["tilt_bench.cc"],
    copts = COPTS,
    deps = [
        "//engine",
        "//tools:benchmark",
    ],
)

cc_binary(
    name = "bare_parser",
    srcs = ["bare_parser.cc"],
    copts = COPTS,
    deps = ["//tools:yaml_cpp"],
)

sh_binary(
    name = "bench",
    srcs = ["//tools:run_python.sh"],
    args = ["$(rootpath bench.py)"],
    data = [
        "bench.py",
        ":bare_parser",
        ":tilt_bench",
        "//:tiltcheck",
        "//tools/e2e:sp21_solution",
        "//tools/e2e:terminal_game.py",
    ],
)
