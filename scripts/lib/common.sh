# shellcheck shell=bash
# What the scripts share. Standard output is left to the game, so they speak on standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 1
}

has() { command -v "$1" >/dev/null; }

# configure FOLDER [CMAKE_OPTION...]: Ninja, ccache and mold are used where they are found.
configure() {
  local folder=$1 options=()
  shift
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    has ninja && options+=(-G Ninja)
    has ccache && options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    has mold && options+=(-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold)
  fi
  cmake -S "$root" -B "$folder" --log-level=WARNING ${options[@]+"${options[@]}"} "$@" >/dev/null
}

# compile FOLDER [TARGET...]: everything, if no target is named.
compile() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "$jobs" --target "${@:-all}" >&2
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
  ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}
