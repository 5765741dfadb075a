workspace(name = "tiltcheck")

load("//tools:workspace.bzl", "tiltcheck_offline_rules")

tiltcheck_offline_rules()
