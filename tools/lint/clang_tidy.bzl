"""Runs clang-tidy on each C++ source as a cached build action.

    tools/bazel build --config=tidy --define=clang_tidy=/path/to/clang-tidy //...
"""

load("//tools:cc.bzl", "COPTS")

# The C++ headers wrap the C ones, so they must come first.
def _is_c_directory(path):
    return "c++" not in path

def _clang_tidy_impl(target, ctx):
    if CcInfo not in target:
        return []
    headers = target[CcInfo].compilation_context.headers

    # clang-tidy gets the folders in which GCC finds the standard library and the packages. It does
    # not get GCC's own, gcc/TARGET/VERSION/include, whose intrinsics Clang cannot read.
    directories = ctx.attr._toolchain[cc_common.CcToolchainInfo].built_in_include_directories
    directories = sorted(directories, key = _is_c_directory)
    includes = ["-isystem" + path for path in directories if path.split("/")[-4:-3] != ["gcc"]]

    stamps = []
    for source in getattr(ctx.rule.files, "srcs", []):
        is_our_code = source.is_source or source.basename.endswith("_joined.cc")
        if not is_our_code or source.extension != "cc":
            continue
        stamp = ctx.actions.declare_file("{}.{}.tidy".format(ctx.label.name, source.basename))
        ctx.actions.run_shell(
            inputs = depset([source, ctx.file._config], transitive = [headers]),
            outputs = [stamp],
            command = 'stamp=$1; shift; "$@" >"$stamp" 2>&1 || { cat "$stamp"; exit 1; }',
            arguments = [stamp.path, ctx.var["clang_tidy"], "--quiet", "--config-file=" + ctx.file._config.path, source.path, "--", "-iquote.", "-iquote" + ctx.bin_dir.path, "-nostdlibinc"] + COPTS + includes,
            mnemonic = "ClangTidy",
            progress_message = "Linting " + source.short_path,
        )
        stamps.append(stamp)
    return [OutputGroupInfo(clang_tidy = depset(stamps))]

clang_tidy = aspect(
    implementation = _clang_tidy_impl,
    attrs = {
        "_config": attr.label(default = "//:.clang-tidy", allow_single_file = True),
        "_toolchain": attr.label(default = "@bazel_tools//tools/cpp:current_cc_toolchain"),
    },
)
