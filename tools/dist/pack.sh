#!/usr/bin/env bash
# pack.sh TARBALL BINARY DOCUMENT...: packs the binary with every library that it loads but the C
# library's own, which every Linux has. The binary looks for them in ../lib/tiltcheck.
set -euo pipefail

tarball=$1 binary=$2
shift 2
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
root=$stage/tiltcheck
documents=$root/share/doc/tiltcheck

install -D "$binary" "$root/bin/tiltcheck"
libraries=$(ldd "$binary")
while read -r name arrow path _; do
  [[ $arrow == "=>" && ! $name =~ ^lib(c|m|dl|rt|pthread)\.so && $name != *ld-linux* ]] || continue
  install -D "$path" "$root/lib/tiltcheck/$name"
done <<<"$libraries"
for document in "$@"; do
  install -D -m 644 "$document" "$documents/${document#tools/dist/}"
done
tar --create --directory "$stage" --sort=name --mtime=@0 --owner=0 --group=0 tiltcheck |
  gzip --no-name >"$tarball"
