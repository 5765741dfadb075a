#!/usr/bin/env bash
# Runs one unittest file with the Python that has the test's libraries: the environment's own, which
# lies beside its JDK, or else Debian's.
set -euo pipefail

python=${JAVA_HOME:-}/../../bin/python3
[[ -x $python ]] || python=/usr/bin/python3
filter=()
[[ -z ${TESTBRIDGE_TEST_ONLY:-} ]] || filter=(-k "$TESTBRIDGE_TEST_ONLY")
export TILTCHECK=$PWD/tiltcheck PYTHONDONTWRITEBYTECODE=1 PYTHONUTF8=1 TMPDIR=$TEST_TMPDIR
export PATH=${JAVA_HOME:+$JAVA_HOME/bin:}$PATH
exec "$python" "$1" "${filter[@]}"
