load("//tools:cc.bzl", "package_library", "package_test")

package_library(
    name = "os",
    srcs = select({
        "@platforms//os:windows": glob(["*_windows.cc"]),
        "//conditions:default": glob(["*_posix.cc"]),
    }),
    hdrs = select({
        "@platforms//os:windows": glob(["*_windows.h"]),
        "//conditions:default": glob(["*posix.h"]),
    }),
    exclude = [
        "*_posix.cc",
        "*_windows.*",
        "*posix.h",
        "file_fixture.h",
    ],
    visibility = [
        "//harness/app:__pkg__",
        "//harness/console:__pkg__",
        "//harness/files:__pkg__",
        "//harness/grading:__pkg__",
        "//harness/gtest:__pkg__",
        "//harness/java:__pkg__",
        "//harness/play:__pkg__",
        "//tools:__subpackages__",
    ],
    deps = [
        "//harness/base",
        "//tools:fmt",
    ],
)

package_test(
    name = "os_test",
    srcs = ["file_fixture.h"] + select({
        "@platforms//os:windows": [
            "os_windows_test.cc",
            "shared_windows.h",
        ],
        "//conditions:default": [
            "os_posix_test.cc",
            "posix.h",
        ],
    }),
    exclude = ["os_*_test.cc"],
    # The sandbox has only one group, so a test could not give a file to another.
    tags = ["no-sandbox"],
    deps = [
        ":os",
        "//harness/base",
    ],
)
