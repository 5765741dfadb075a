#!/usr/bin/env bash
# embed.sh FUNCTION FILE...: prints C++ that defines FUNCTION() as the files' names and contents.
set -euo pipefail

function=$1
shift
echo '#include "harness/base/streams.h"'
echo "namespace tiltcheck { std::span<const EmbeddedFile> $function() {"
echo 'using namespace std::string_view_literals;'
echo 'static constexpr EmbeddedFile kFiles[] = {'
for file in "$@"; do
  # A file has the same name whether or not tiltcheck is built from another workspace.
  echo "{\"${file#external/*/}\", \"\""
  # Each byte is an escape, so a file may hold anything.
  od -An -v -tx1 "$file" | sed 's/ /\\x/g; s/.*/"&"/'
  echo '""sv},'
done
echo '}; return kFiles; } }'
