# The libraries, built from source for whichever platform is the target. cross.sh fetches them.

load("@tiltcheck//tools/cross:toolchain.bzl", "zig_platforms")

package(default_visibility = ["//visibility:public"])

zig_platforms(zig = "%{zig}")

# Their warnings are not ours to mend.
QUIET = ["-w"]

# This compiles fastest. zig would add checks to such code, and then not link them.
UNOPTIMISED = [
    "-O0",
    "-fno-sanitize=undefined",
]

# fmt, CLI11 and nlohmann/json, as the usual build has them.
cc_library(
    name = "headers",
    hdrs = glob(["include/**"]),
    includes = ["include"],
)

cc_library(
    name = "fmt",
    srcs = ["fmt_library.cc"],
    copts = QUIET,
    deps = [":headers"],
)

# As one file, its headers are read only once.
genrule(
    name = "yaml_cpp_joined",
    srcs = glob(["yaml-cpp/src/*.cpp"]),
    outs = ["yaml_cpp_joined.cc"],
    cmd = "printf '#include \"%s\"\\n' $(SRCS) | sed 's,external/[^/]*/,,' >$@",
)

cc_library(
    name = "yaml_cpp",
    srcs = ["yaml_cpp_joined.cc"],
    hdrs = glob(["yaml-cpp/include/**/*.h"]),
    copts = QUIET + [
        "-include",
        "cstdint",
    ],
    defines = ["YAML_CPP_STATIC_DEFINE"],
    includes = ["yaml-cpp/include"],
    textual_hdrs = glob([
        "yaml-cpp/src/*.cpp",
        "yaml-cpp/src/*.h",
    ]),
)

cc_library(
    name = "utf8proc",
    srcs = ["utf8proc/utf8proc.c"],
    hdrs = ["utf8proc/utf8proc.h"],
    copts = QUIET,
    defines = ["UTF8PROC_STATIC"],
    includes = ["utf8proc"],
    textual_hdrs = ["utf8proc/utf8proc_data.c"],
)

cc_library(
    name = "vterm",
    srcs = glob(["libvterm/src/*.c"]),
    hdrs = glob(["libvterm/include/*.h"]),
    copts = QUIET,
    includes = ["libvterm/include"],
    textual_hdrs = glob([
        "libvterm/src/*.h",
        "libvterm/src/**/*.inc",
    ]),
)

# Reading YAML is mostly allocating, at which musl is slow.
cc_library(
    name = "allocator",
    deps = select({
        "@platforms//os:linux": [":mimalloc"],
        "//conditions:default": [],
    }),
)

cc_library(
    name = "mimalloc",
    srcs = ["mimalloc/src/static.c"],
    copts = QUIET + ["-fno-builtin-malloc"],
    includes = ["mimalloc/include"],
    local_defines = [
        "MI_MALLOC_OVERRIDE",
        # Without this macro of glibc's, it leaves aligned_alloc to musl, and then frees its blocks.
        "__USE_ISOC11",
    ],
    textual_hdrs = glob([
        "mimalloc/include/**",
        "mimalloc/src/**",
    ]),
    alwayslink = True,
)

GOOGLETEST = [
    "googletest/googlemock",
    "googletest/googletest",
]

cc_library(
    name = "gtest",
    srcs = [
        "googletest/googlemock/src/gmock-all.cc",
        "googletest/googletest/src/gtest-all.cc",
    ],
    copts = QUIET + UNOPTIMISED,
    includes = GOOGLETEST + [folder + "/include" for folder in GOOGLETEST],
    textual_hdrs = glob([folder + part for folder in GOOGLETEST for part in [
        "/include/**",
        "/src/**",
    ]]),
)

cc_library(
    name = "gtest_main",
    srcs = ["googletest/googlemock/src/gmock_main.cc"],
    copts = QUIET + UNOPTIMISED,
    deps = [":gtest"],
)
