# Tests of the whole program, as its users run it. Python has the independent parsers that they need.

filegroup(
    name = "sp21_solution",
    srcs = glob(["java/**/*.java"]),
    visibility = [
        "//harness/app:__pkg__",
        "//harness/java:__pkg__",
        "//tools:__subpackages__",
    ],
)

exports_files(["terminal_game.py"])

# Their time goes to Java, where a sanitizer sees nothing.
JAVA_TESTS = [
    "agreement_test.py",
    "autograder_test.py",
    "check_test.py",
    "chinese_test.py",
    "earned_pass_test.py",
    "java_test.py",
    "java_verdict_test.py",
    "lines_test.py",
    "manual_test.py",
    "releases_test.py",
    "safety_test.py",
    "staff_test.py",
    "unfinished_test.py",
    "watch_test.py",
]

[sh_test(
    name = test[:-len(".py")],
    size = "large",
    srcs = ["//tools:run_python.sh"],
    args = ["$(rootpath {})".format(test)],
    data = glob(
        [
            "*.py",
            "java_2025/**",
            "testdata/**",
        ],
        exclude = ["*_test.py"],
    ) + [
        test,
        ":sp21_solution",
        "//:manual",
        "//:tiltcheck",
        "//cases",
        "//tools/examples:engine.py",
    ] + (["//cases:corpus_test"] if test == "corpus_test.py" else []),
    tags = ["java"] if test in JAVA_TESTS else [],
) for test in glob(["*_test.py"])]
