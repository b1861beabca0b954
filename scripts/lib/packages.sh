# shellcheck shell=bash
# What each job needs, and how apt, dnf or Homebrew installs it. This must run in macOS's bash 3.2.

# The last column is the command or header that shows a package on any other system. A dash is for what a system does
# not need, or does not have: only Debian and its kin package RapidCheck.
package_table='
job      apt                 dnf                     brew              elsewhere
game     g++                 gcc-c++                 -                 c++
game     cmake               cmake                   cmake             cmake
game     ninja-build         ninja-build             ninja             -
game     libcli11-dev        cli11-devel             cli11             CLI/CLI.hpp
game     libfmt-dev          fmt-devel               fmt               fmt/format.h
game     nlohmann-json3-dev  json-devel              nlohmann-json     nlohmann/json.hpp
game     libtbb-dev          tbb-devel               tbb               oneapi/tbb.h
game     libmd-dev           libmd-devel             libmd             sha1.h
game     libncurses-dev      ncurses-devel           ncurses           curses.h
game     libpng-dev          libpng-devel            libpng            png.h
game     libjpeg-dev         libjpeg-turbo-devel     jpeg-turbo        jpeglib.h
game     libsqlite3-dev      sqlite-devel            -                 sqlite3.h
game     -                   -                       libiconv          iconv.h
manuals  python3             python3                 python3           python3
tests    libgtest-dev        gtest-devel             googletest        gtest/gtest.h
tests    libgmock-dev        gmock-devel             -                 gmock/gmock.h
tests    librapidcheck-dev   -                       -                 -
tests    libbenchmark-dev    google-benchmark-devel  google-benchmark  benchmark/benchmark.h
tests    tmux                tmux                    tmux              tmux
tests    parallel            parallel                parallel          parallel
'

# Advice for when the build fails, if something could not be installed.
lacking=

if [[ $(uname -s) == Darwin ]] && has brew; then
  manager=brew
  brew_prefix=$(brew --prefix)
  # Homebrew keeps a library out of its prefix if macOS has one of that name, however old.
  CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}
  CMAKE_PREFIX_PATH+=$brew_prefix/opt/ncurses:$brew_prefix/opt/libmd:$brew_prefix/opt/libiconv:$brew_prefix
  export CMAKE_PREFIX_PATH
elif has apt-get; then
  manager=apt
elif has dnf; then
  manager=dnf
else
  manager=elsewhere
fi

# packages_for JOB...: this system's column of the table.
packages_for() {
  awk -v jobs=" $* " -v manager="$manager" '
    $1 == "job" { for (i = 1; i <= NF; i++) if ($i == manager) column = i }
    NF && index(jobs, " " $1 " ") && $column != "-" { print $column }' <<<"$package_table"
}

is_installed() {
  case $manager:$1 in
    apt:*) grep -qx installed <<<"$(dpkg-query --show --showformat='${db:Status-Status}\n' "$1")" ;;
    dnf:*) rpm --query --quiet --whatprovides "$1" ;;
    brew:*) [[ -d $brew_prefix/opt/$1 ]] ;;
    *:c++) has "${CXX:-c++}" ;;
    *.h | *.hpp) "${CXX:-c++}" -E -x c++ - <<<$'#if !__has_include(<'"$1"$'>)\n#error\n#endif' ;;
    *) has "$1" ;;
  esac >/dev/null 2>&1
}

# as_root COMMAND...
as_root() {
  if (($(id -u) == 0)); then "$@"; else sudo "$@"; fi
}

install_with_apt() {
  # One broken source fails the update, though the others may hold all that is needed.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

install_with_dnf() { as_root dnf install --quiet --assumeyes --setopt=install_weak_deps=False "$@" >/dev/null; }

install_with_brew() { brew install --quiet "$@"; }

advice_for() {
  case $manager in
    apt) echo "Some packages are missing. As root, run: apt-get update && apt-get install $*" ;;
    dnf) echo "Some packages are missing. As root, run: dnf install $*" ;;
    brew) echo "Some packages are missing. Run: brew install $*" ;;
    *) echo "These commands and headers were not found: $*. docs/building.md lists what is needed." ;;
  esac
}

# need_packages PACKAGE...: installs those that are missing. Where it may not, it sets `lacking` and goes on, as CMake
# may find them in another place.
need_packages() {
  local package missing=()
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  lacking=$(advice_for "${missing[@]}")
  if [[ $manager == elsewhere ]]; then
    return 0
  elif [[ $manager == brew ]] || (($(id -u) == 0)); then
    say "Installing ${missing[*]}"
  elif has sudo; then
    say "Installing, with sudo: ${missing[*]}"
  else
    return 0
  fi
  "install_with_$manager" "${missing[@]}" </dev/null >&2 || die "$lacking"
  lacking=
}

# need JOB...
need() {
  # shellcheck disable=SC2046  # One name a word.
  need_packages $(packages_for "$@")
}
