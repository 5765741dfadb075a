"""The registry's utf8proc, with a BUILD file of ours.

Its own uses rules without loading them, which Bazel 9 refuses. Asking for a file's path does not
read that.
"""

_BUILD = """
load("@rules_cc//cc:defs.bzl", "cc_library")

cc_library(
    name = "utf8proc",
    srcs = ["src/utf8proc.c"],
    hdrs = ["src/utf8proc.h"],
    defines = ["UTF8PROC_STATIC"],
    includes = ["src"],
    textual_hdrs = ["src/utf8proc_data.c"],
    visibility = ["//visibility:public"],
)
"""

def _rebuilt_utf8proc_impl(ctx):
    for name in ["utf8proc.c", "utf8proc.h", "utf8proc_data.c"]:
        ctx.symlink(ctx.path(Label("@utf8proc//:" + name)), "src/" + name)
    ctx.file("BUILD", _BUILD, executable = False)

rebuilt_utf8proc = repository_rule(implementation = _rebuilt_utf8proc_impl)
