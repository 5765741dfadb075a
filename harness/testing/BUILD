load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//tools:cc.bzl", "COPTS", "package_library")

package(default_visibility = ["//harness:__subpackages__"])

package_library(
    name = "testing",
    testonly = True,
    exclude = ["fake_game.cc"],
    deps = ["//tools:gtest"],
)

cc_binary(
    name = "fake_game",
    testonly = True,
    srcs = ["fake_game.cc"],
    copts = COPTS,
)
