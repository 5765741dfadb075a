"""The compiler and the libraries for other systems. Only tools/cross/cross.sh makes use of them."""

load(":toolchain.bzl", "ZIG_TARGETS")

# fmt's headers hold all of its code, but leave these templates to be compiled once.
_FMT_LIBRARY = """#include <fmt/format-inl.h>
namespace fmt::detail {
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);
template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
}
template std::locale fmt::locale_ref::get<std::locale>() const;
"""

_TOOL = """#!/bin/sh
export ZIG_GLOBAL_CACHE_DIR='{zig}/cache' ZIG_LOCAL_CACHE_DIR='{zig}/cache'
exec '{zig}/bin/zig' {words} "$@"
"""

_VARIABLES = ["TILTCHECK_ZIG", "TILTCHECK_SOURCES", "TILTCHECK_HEADERS"]

def _cross_repository_impl(ctx):
    if [name for name in _VARIABLES if name not in ctx.os.environ]:
        fail("to build for another system, run tools/release")
    zig, sources, headers = [ctx.os.environ[name] for name in _VARIABLES]
    for library in ["googletest", "libvterm", "mimalloc", "utf8proc", "yaml-cpp"]:
        # A library's own BUILD file is left out, as it would hide the sources from our globs.
        for child in ctx.path(sources + "/" + library).readdir():
            if not child.basename.startswith(("BUILD", "WORKSPACE")):
                ctx.symlink(child, library + "/" + child.basename)
    for library in ["CLI", "fmt", "nlohmann"]:
        ctx.symlink(headers + "/" + library, "include/" + library)
    ctx.file("fmt_library.cc", _FMT_LIBRARY, executable = False)
    ctx.file("tools/ar", _TOOL.format(zig = zig, words = "ar"))
    for platform, target in ZIG_TARGETS.items():
        ctx.file("tools/" + platform, _TOOL.format(zig = zig, words = "c++ -target " + target.triple))
    ctx.template("BUILD", ctx.attr._build, {"%{zig}": zig}, executable = False)

cross_repository = repository_rule(
    implementation = _cross_repository_impl,
    attrs = {"_build": attr.label(default = "//tools/cross:libraries.BUILD")},
    environ = _VARIABLES,
)
