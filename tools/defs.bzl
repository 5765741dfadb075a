"""tiltcheck's public Bazel macro."""

def _path_list_impl(ctx):
    out = ctx.actions.declare_file(ctx.label.name + ".txt")
    ctx.actions.write(out, "".join([file.short_path + "\n" for file in ctx.files.srcs]))
    return [DefaultInfo(files = depset([out]), runfiles = ctx.runfiles([out]))]

# A file of paths, since arguments could hold neither odd names nor a very large corpus.
_path_list = rule(implementation = _path_list_impl, attrs = {"srcs": attr.label_list(allow_files = True)})

def _argument(text):
    # Bazel splits a test's arguments as a shell would.
    return "'" + text.replace("'", "'\\''") + "'"

def scenario_test(name, srcs, subject = None, java = None, impl = None, course_only = False, **kwargs):
    """A GoogleTest binary with one test, FILE_STEM.CASE_NAME, for each case in `srcs`.

    With none of `subject`, `java` and `impl`, it tests tiltcheck's own engine.

    Args:
      name: the test's name.
      srcs: scenario files. They are read when the test runs, so changing them compiles nothing.
      subject: a cc_library that defines `tiltcheck::make_engine()`.
      java: the source files of a CS61B solution.
      impl: a command that speaks the line protocol. It may use $(rootpath) of files in `data`.
      course_only: leave out the cases that the course does not require.
      **kwargs: passed to cc_test, such as `shard_count` or `data`.
    """
    if len([choice for choice in (subject, java, impl) if choice != None]) > 1:
        fail("scenario_test takes only one of subject, java and impl")

    files = name + "_list"
    _path_list(name = files, srcs = srcs, testonly = True, visibility = ["//visibility:private"])

    args = ["--files=$(rootpath {})".format(files)]
    if java != None:
        args.append("--java")
    if impl != None:
        args.append(_argument("--impl=" + impl))
    if course_only:
        args.append("--course-only")
    native.cc_test(
        name = name,
        args = args + kwargs.pop("args", []),
        data = [files] + srcs + (java or []) + kwargs.pop("data", []),
        deps = [
            Label("//harness/gtest:gtest_main"),
            subject or Label("//harness/gtest:default_engine"),
        ] + kwargs.pop("deps", []),
        linkstatic = kwargs.pop("linkstatic", True),
        **kwargs
    )
