# shellcheck shell=bash
# shellcheck disable=SC2154  # common.sh, which sources this file, sets root, cache, manager and lacking.
# shellcheck disable=SC2034  # The gates read what is set here.
# The gates' tools, which come from Debian 12, npm and conda-forge. A large tool that only one gate uses is named there.

tools=$cache/tools
# The pinned tools come first, as Debian's npm brings an old ESLint with it.
PATH=$root/scripts/node/node_modules/.bin:$PATH:$tools/actionlint/bin

# Ends a gate whose tool cannot be had. The exit code is Automake's.
skip() {
  say "${0##*/}: skipped. $*"
  exit 77
}

need_debian_packages() {
  if [[ $manager == apt ]]; then
    need_packages "$@"
  else
    lacking="This needs your system's equivalents of these Debian packages: $*"
  fi
}

# need_conda_packages FOLDER PACKAGE...: makes an environment of them, or fails.
need_conda_packages() {
  local folder=$1
  shift
  [[ $(cat "$folder/packages.txt" 2>/dev/null) != "$*" ]] || return 0
  has micromamba || return 1
  say "Installing in $folder: $*"
  rm -rf "$folder"
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" </dev/null >&2 &&
    echo "$*" >"$folder/packages.txt"
}

# The interpreter that builds, tests and checks the Python package. It is kept off PATH, where CMake would take its
# libraries for the system's.
package_python=$tools/python/bin/python
python_packages=(python=3.12 pip nanobind scikit-build-core numpy gymnasium pytest coverage mypy)
lacking_python="This needs micromamba on PATH, and from conda-forge: ${python_packages[*]}"
need_python() { need_conda_packages "$tools/python" "${python_packages[@]}"; }

need_node_tools() {
  local folder=$root/scripts/node
  cmp -s "$folder/package-lock.json" "$folder/node_modules/installed.json" && return
  say "Installing commitlint, ESLint, Playwright, Prettier and TypeScript in scripts/node"
  (cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
  cp "$folder/package-lock.json" "$folder/node_modules/installed.json"
}

need_gate_tools() {
  local packages=(git ccache mold clang-16 clang-format-16 clang-tidy-16 libclang-16-dev libclang-rt-16-dev llvm-16-dev
    python3-clang-16 gcovr shellcheck flake8 mypy dpkg-dev file man-db)
  # A Node from elsewhere will do, and Debian's may conflict with it.
  has npm || packages+=(nodejs npm)
  need game manuals tests
  [[ -z $lacking ]] || say "$lacking"
  lacking=
  need_debian_packages "${packages[@]}"
  [[ -z $lacking ]] || say "$lacking"
  need_node_tools
  # Without it, the workflow gate is skipped.
  has actionlint || need_conda_packages "$tools/actionlint" actionlint || true
}
