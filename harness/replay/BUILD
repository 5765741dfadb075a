load("//tools:cc.bzl", "embedded_files", "package_library")

# The scripts are joined in this order.
embedded_files(
    name = "page_files",
    # buildifier: leave-alone
    srcs = [
        "page/page.html",
        "page/page.css",
        "page/timeline.js",
        "page/board.js",
        "page/panels.js",
        "page/page.js",
    ],
)

# Tested by //tools/e2e, and the page by page/browser_test.mjs.
package_library(
    name = "replay",
    srcs = [":page_files"],
    visibility = ["//:internal"],
    deps = [
        "//harness/formats",
        "//harness/hunt",
        "//harness/terminal",
    ],
)
