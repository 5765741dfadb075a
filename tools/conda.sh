# shellcheck shell=bash
# Conda environments, kept outside the checkout and named by the hash of their file.

# Prints the first conda client found, or fails.
conda_client() {
  local client
  for client in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
    type -P "$client" && return
  done
  return 1
}

# Prints where the environment of file $1 lives.
conda_prefix() {
  local hash
  hash=$(sha256sum <"$1")
  echo "${TILTCHECK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tiltcheck}/env-${hash:0:12}"
}

# Installs the packages of file $1 in $2, unless a finished installation is there.
conda_install() (
  local file=$1 prefix=$2 client packages output
  [[ ! -e $prefix/.ready ]] || return 0
  client=$(conda_client) || {
    echo "tiltcheck: micromamba, mamba or conda is needed to install $file" >&2
    return 1
  }
  mkdir -p "${prefix%/*}"
  # One lock for all environments: they share the client's own cache, and micromamba goes on even if
  # it cannot lock that.
  exec 9>"${prefix%/*}/install.lock"
  flock 9
  [[ ! -e $prefix/.ready ]] || return 0
  mapfile -t packages < <(sed -n '/^dependencies:/,$s/^  - //p' "$file")
  echo "tiltcheck: installing from conda-forge into $prefix: ${packages[*]}" >&2
  rm -rf "$prefix"
  # With --quiet, micromamba would not say why it failed.
  output=$("$client" create --yes --prefix "$prefix" --override-channels --channel conda-forge \
    "${packages[@]}" 2>&1) || {
    echo "$output"$'\n'"tiltcheck: ${client##*/} could not install $file" >&2
    return 1
  }
  touch "$prefix/.ready"
)
