# shellcheck shell=bash
# Builds for other systems. Source this from the top of the checkout.

# shellcheck source=tools/conda.sh
source tools/conda.sh

# shellcheck disable=SC2034  # Its users read it.
cross_platforms=(linux-x86_64 linux-aarch64 macos-arm64 macos-x86_64 windows-x86_64)
cross_zig=$(conda_prefix tools/cross/environment.yml)
cross_sources=$cross_zig-sources

# These builds have a Bazel server of their own, so they can run beside this computer's build.
cross_output=$cross_zig-builds/$(pwd -P | sha256sum | head -c 12)
cross_server() { TILTCHECK_SETUP=conda tools/bazel --output_base="$cross_output" "$@"; }

# Unpacks the upstream source of each Debian package named after $1 into $1/PACKAGE. No library
# that is already built would suit every platform. It needs no root, and leaves apt's own lists as
# they are.
fetch_sources() (
  local folder=$1 package work file
  shift
  [[ ! -e $folder/.ready || $(<"$folder/.ready") != "$*" ]] || return 0
  type -P apt-get >/dev/null || {
    echo "tiltcheck: building for other systems needs apt-get, for the source of: $*" >&2
    return 1
  }
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  mkdir -p "$work/parts" "$work/lists/partial" "$work/cache"
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ ! -f $file ]] ||
      sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$work/parts/${file##*/}"
  done
  local apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$work/parts"
    -o Dir::State::lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)")
  # Some of the machine's repositories may offer no sources. That matters only if the download fails.
  "${apt[@]}" update >&2 || :
  cd "$work" || return
  "${apt[@]}" source --download-only "$@" >&2 || return
  for package; do
    rm -rf "${folder:?}/$package"
    mkdir -p "$folder/$package"
    for file in "$package"_*.orig.tar.{gz,xz,bz2}; do
      [[ ! -f $file ]] || tar --extract --file "$file" --directory "$folder/$package" --strip-components 1 || return
    done
  done
  echo "$*" >"$folder/.ready"
)

# cross_bazel PLATFORM COMMAND ARGUMENT...: tools/bazel for that platform, after installing what it
# needs.
cross_bazel() {
  local platform=$1 command=$2
  shift 2
  conda_install tools/cross/environment.yml "$cross_zig" || return
  fetch_sources "$cross_sources" googletest libvterm mimalloc utf8proc yaml-cpp || return
  mkdir -p "$cross_zig/cache"
  cross_server "$command" --config=cross --platform_suffix="$platform" \
    --platforms="@tiltcheck_cross//:$platform" --repo_env=TILTCHECK_ZIG="$cross_zig" \
    --repo_env=TILTCHECK_SOURCES="$cross_sources" --sandbox_writable_path="$cross_zig/cache" \
    --repo_env=TILTCHECK_HEADERS="$(conda_prefix tools/environment.yml)/include" "$@"
}

# cross_build PLATFORM FILE [FLAG...]: builds tiltcheck, and copies it to FILE.
cross_build() {
  local platform=$1 file=$2 built
  shift 2
  cross_bazel "$platform" build //:tiltcheck --noshow_progress "$@" || return
  built=$(cross_bazel "$platform" cquery //:tiltcheck --output=files "$@" 2>/dev/null) || return
  install -m 755 "$cross_output/execroot/tiltcheck/$built" "$file"
}

# test_under_wine TARGET... [FLAG...]: builds C++ tests for Windows, and runs them.
test_under_wine() {
  tools/cross/wine cmd /c exit || return # Sets Wine up once, and not in each test.
  # Wine's server is shared, and must outlive each test.
  cross_bazel windows-x86_64 test --build_tests_only --test_lang_filters=cc \
    --run_under="$PWD/tools/cross/wine" --strategy=TestRunner=local \
    --test_env=TILTCHECK_CACHE="${cross_zig%/*}" "$@"
}
