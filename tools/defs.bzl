"""tiltcheck's public Bazel macro."""

load("@rules_cc//cc:defs.bzl", "cc_test")

def _path_list_impl(ctx):
    # The test's program and the files that it reads are laid out in one tree.
    folder = (ctx.label.package + "/" if ctx.label.package else "") + ctx.attr.test + "/"
    for file in ctx.files.srcs + ctx.files.others:
        if file.short_path.startswith(folder):
            fail(("the scenario_test `{0}` has the name of the folder that holds {1}, which Bazel " +
                  "does not allow; give it another name, such as `{0}_test`").format(ctx.attr.test, file.short_path))

    out = ctx.actions.declare_file(ctx.label.name + ".txt")
    ctx.actions.write(out, "".join([file.short_path + "\n" for file in ctx.files.srcs]))
    return [DefaultInfo(files = depset([out]), runfiles = ctx.runfiles([out]))]

# A file of paths, since arguments could hold neither odd names nor a very large corpus.
_path_list = rule(
    implementation = _path_list_impl,
    attrs = {
        "others": attr.label_list(allow_files = True),
        "srcs": attr.label_list(allow_files = True),
        "test": attr.string(),
    },
)

def _argument(text):
    # Bazel splits a test's arguments as a shell would.
    return "'" + text.replace("'", "'\\''") + "'"

def scenario_test(
        name,
        srcs = [],
        subject = None,
        java = None,
        impl = None,
        course_only = False,
        known_failures = None,
        hunt_checks = 0,
        **kwargs):
    """A GoogleTest binary with one test, FILE_STEM.CASE_NAME, for each case and game in `srcs`.

    With none of `subject`, `java` and `impl`, it tests tiltcheck's own engine.

    Args:
      name: the test's name.
      srcs: cases and recordings. They are read when the test runs, so changing them compiles nothing.
      subject: a cc_library that defines `tiltcheck::make_engine()`.
      java: the source files of a CS61B solution.
      impl: a command that speaks the line protocol. It may use $(rootpath) of files in `data`.
      course_only: leave out the cases that the course does not require.
      known_failures: a file that lists the cases that must still fail.
      hunt_checks: if above 0, one more test hunts for faults with that many checks.
      **kwargs: passed to cc_test, such as `shard_count` or `data`.
    """
    if len([choice for choice in (subject, java, impl) if choice != None]) > 1:
        fail("scenario_test takes only one of subject, java and impl")
    if type(hunt_checks) != "int" or hunt_checks < 0:
        fail("hunt_checks takes a whole number from 0 up")

    files = name + "_list"
    others = (java or []) + ([known_failures] if known_failures else []) + kwargs.pop("data", [])
    _path_list(
        name = files,
        srcs = srcs,
        others = others,
        test = name,
        testonly = True,
        visibility = ["//visibility:private"],
    )

    args = ["--files=$(rootpath {})".format(files)]
    if impl != None:
        args.append(_argument("--impl=" + impl))
    if course_only:
        args.append("--course-only")
    if known_failures:
        args.append(_argument("--known-failures=$(rootpath {})".format(known_failures)))
    if hunt_checks > 0:
        args.append("--hunt-checks={}".format(hunt_checks))

    if java != None:
        tested = [Label("//harness/gtest:tested_java")]
    else:
        tested = [Label("//harness/gtest:tested_engine"), subject or Label("//harness/gtest:default_engine")]
    cc_test(
        name = name,
        args = args + kwargs.pop("args", []),
        data = [files] + srcs + others,
        deps = [Label("//harness/gtest:gtest_main")] + tested + kwargs.pop("deps", []),
        linkstatic = kwargs.pop("linkstatic", True),
        **kwargs
    )
