# shellcheck shell=bash
# shellcheck disable=SC2154  # common.sh, which sources this file, sets root and cache.
# The Debian 12 packages that each job needs, and how they are installed.

game_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libtbb-dev libmd-dev libncurses-dev)
# Python writes the man pages.
build_packages=("${game_packages[@]}" python3)
test_packages=("${build_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev
  tmux parallel chromium sgt-puzzles)
gate_packages=("${test_packages[@]}" git ccache mold clang-16 clang-format-16 clang-tidy-16 libclang-16-dev
  libclang-rt-16-dev llvm-16-dev python3-clang-16 gcovr shellcheck flake8 mypy dpkg-dev file man-db)
# A Node from elsewhere will do, and Debian's may conflict with it.
has npm || gate_packages+=(nodejs npm)

is_installed() { [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]; }

# need PACKAGE...: installs those that are missing. Where it cannot, the build is still tried, and `lacking` holds
# the advice for a failure.
need() {
  if ! has apt-get; then
    lacking="This needs a C++20 compiler, CMake 3.25 and your system's equivalents of these Debian packages: $*"
    return
  fi
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  lacking="Some packages are missing. As root, run: apt-get update && apt-get install ${missing[*]}"
  if ((EUID == 0)); then
    say "Installing ${missing[*]}"
  elif has sudo; then
    say "Installing, with sudo: ${missing[*]}"
    as_root=(sudo "${as_root[@]}")
  else
    return 0
  fi
  # One broken source fails the update, though the others may hold all that is needed.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >/dev/null ||
    die "$lacking"
  lacking=
}

need_node_tools() {
  local folder=$root/scripts/node
  cmp -s "$folder/package-lock.json" "$folder/node_modules/installed.json" && return
  say "Installing commitlint, ESLint and TypeScript in scripts/node"
  (cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
  cp "$folder/package-lock.json" "$folder/node_modules/installed.json"
}

# Debian 12 has no actionlint, and conda-forge has.
need_actionlint() {
  if ! has actionlint && has micromamba; then
    say "Installing actionlint in $cache/actionlint"
    micromamba create --quiet --yes --prefix "$cache/actionlint" --channel conda-forge actionlint >&2
  fi
}

need_gate_tools() {
  need "${gate_packages[@]}"
  [[ -z $lacking ]] || say "$lacking"
  need_node_tools
  need_actionlint
}
