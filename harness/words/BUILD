load("//tools:cc.bzl", "embedded_files", "package_library", "package_test")

embedded_files(
    name = "word_tables",
    # The first is used until another is chosen.
    srcs = ["english.txt"] + glob(
        ["*.txt"],
        exclude = ["english.txt"],
    ),
)

package_library(
    name = "words",
    srcs = [":word_tables"],
    visibility = ["//:internal"],
    deps = ["//harness/base"],
)

package_test(
    name = "words_test",
    deps = [":words"],
)
