#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder.
set -euo pipefail

apt-get update
# The course allows any later JDK, so code may use what only the newest has.
jdk=$(apt-cache pkgnames openjdk- | grep -E '^openjdk-[0-9]+-jdk-headless$' | sort --version-sort | tail -n 1)
DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$jdk" bubblewrap
