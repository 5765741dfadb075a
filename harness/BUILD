load("//tools:cc.bzl", "joined_targets")

joined_targets()
