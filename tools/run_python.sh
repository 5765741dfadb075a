#!/usr/bin/env bash
# Runs a Python file from the runfiles, with the Python that has the tests' libraries: the
# environment's own, which lies beside its JDK, or else Debian's.
set -euo pipefail

python=${JAVA_HOME:-}/../../bin/python3
[[ -x $python ]] || python=/usr/bin/python3
# This is how Bazel passes --test_filter.
[[ -z ${TESTBRIDGE_TEST_ONLY:-} ]] || set -- "$@" -k "$TESTBRIDGE_TEST_ONLY"
export TILTCHECK=$PWD/tiltcheck PYTHONDONTWRITEBYTECODE=1 PYTHONUTF8=1
export TMPDIR=${TEST_TMPDIR:-${TMPDIR:-/tmp}} PATH=${JAVA_HOME:+$JAVA_HOME/bin:}$PATH
export TILTCHECK_CACHE=${TILTCHECK_CACHE:-$TMPDIR/cache}
# These tests start the program hundreds of times, so under ASan they do without its two slowest
# settings. The unit tests keep both.
export ASAN_OPTIONS=${ASAN_OPTIONS:-}:detect_stack_use_after_return=0:quarantine_size_mb=16
# `bazel run` sets this. With it, a tiltcheck that is started in the runfiles would leave them.
unset BUILD_WORKING_DIRECTORY
exec "$python" "$@"
