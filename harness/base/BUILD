load("@rules_cc//cc:defs.bzl", "cc_test")
load("//tools:cc.bzl", "COPTS", "package_library", "package_test")

package_library(
    name = "base",
    visibility = ["//:internal"],
    deps = [
        "//tools:fmt",
        "//tools:utf8proc",
    ],
)

package_test(
    name = "base_test",
    exclude = ["ordered_pool_test.cc"],
    deps = [":base"],
)

cc_test(
    name = "ordered_pool_test",
    srcs = [
        "ordered_pool.h",
        "ordered_pool_test.cc",
    ],
    copts = COPTS,
    deps = ["//tools:gtest_main"],
)
