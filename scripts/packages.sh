# shellcheck shell=bash
# What each command of ./dev needs, and how it gets installed.

sanitizer_packages() {
  # llvm has the symbolizer, which puts file and line in a report.
  echo clang llvm
  # Ubuntu 22.04 has the sanitizers' runtime in Clang's own packages.
  grep -qs CODENAME=jammy /etc/os-release || echo libclang-rt-dev
}

# Debian's names. `a|b` is one package that releases name differently, the newer name first.
packages_for() {
  local step
  case $1 in
    run)
      echo g++ cmake ninja-build pkg-config libyaml-cpp-dev libflatbuffers-dev \
        flatbuffers-compiler libicu-dev libfmt-dev nlohmann-json3-dev libcli11-dev \
        libcurl4-openssl-dev
      ;;
    build)
      echo "$(packages_for run)" libimgui-dev libstb-dev libglfw3-dev libgl-dev \
        libfontconfig-dev libfreetype-dev libx11-dev
      ;;
    play) echo "$(packages_for build)" libgl1-mesa-dri libglx-mesa0 fonts-inter ;;
    edit)
      echo "$(packages_for play)" fonts-jetbrains-mono fonts-noto-core fonts-noto-cjk
      ;;
    test)
      echo "$(packages_for edit) libcatch2-dev|catch2" python3 python3-jsonschema git make \
        python3-yaml binutils gettext xvfb xauth xdotool mono-mcs mono-runtime x11-utils \
        x11-xkb-utils uim-xim uim-anthy uim-byeoru uim-pinyin
      ;;
    bench) echo "$(packages_for test)" libbenchmark-dev zlib1g-dev ;;
    browser) echo "$(packages_for run)" python3 chromium fonts-inter ;;
    lint) echo "$(packages_for bench)" clang-format clang-tidy shellcheck mypy ;;
    dotnet) echo "$(packages_for run)" python3 ;;
    model) echo "$(packages_for test)" python3-venv ;;
    package) echo "$(packages_for build)" python3 git make dpkg-dev file ;;
    portable) for step in threads x86 arm64 windows macos; do packages_for "portable-$step"; done ;;
    portable-gcc | portable-wasm) packages_for run ;;
    portable-libcxx) echo "$(packages_for run)" python3-pip ;;
    portable-macos) echo "$(packages_for run)" python3-pip llvm ;;
    portable-x86) echo "$(packages_for run)" g++-i686-linux-gnu qemu-user ;;
    portable-clang) echo "$(packages_for run)" clang ;;
    portable-threads) echo "$(packages_for run) $(sanitizer_packages)" ;;
    portable-arm64) echo "$(packages_for run)" g++-aarch64-linux-gnu qemu-user ;;
    portable-windows) echo "$(packages_for run)" g++-mingw-w64-x86-64-posix wine wine64 ;;
    windows) echo "$(packages_for test)" g++-mingw-w64-x86-64-posix dpkg-dev wine wine64 xfonts-base ;;
    sanitize | fuzz) echo "$(packages_for test) $(sanitizer_packages)" ;;
    *) return 1 ;;
  esac
}

# The programs to look for where no package list can be asked. CMake reports missing libraries.
programs_for() {
  echo cmake ninja flatc
  [[ -n ${CXX:-} ]] || echo c++
  case $1 in
    run | build | play | edit | portable-gcc | portable-wasm) ;;
    portable-macos) echo python3 llvm-ar ;;
    portable-x86) echo i686-linux-gnu-g++ qemu-i386 ;;
    portable-clang | portable-threads) echo clang++ ;;
    portable-arm64) echo aarch64-linux-gnu-g++ qemu-aarch64 ;;
    portable-windows) echo x86_64-w64-mingw32-g++-posix wine ;;
    package) echo python3 git make cpack dpkg-deb pkg-config ;;
    browser) echo python3 chromium ;;
    lint) echo python3 clang-format clang-tidy shellcheck mypy ;;
    sanitize | fuzz) echo python3 clang++ ;;
    *) echo python3 ;;
  esac
}

is_installed() {
  local name
  for name in ${1//|/ }; do
    if [[ $(dpkg-query -W -f '${Status}' "$name" 2>/dev/null) == *"ok installed"* ]]; then return; fi
  done
  return 1
}

# The first of a package's names that this release offers, or else the last.
offered_name() {
  local name
  if [[ $1 == *"|"* ]]; then
    for name in ${1//|/ }; do
      if [[ $(LC_ALL=C apt-cache policy "$name") == *"Candidate: "[0-9]* ]]; then break; fi
    done
  fi
  echo "${name:-$1}"
}

install_with_apt() {
  local package missing=() names=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
  if (($(id -u) != 0)); then
    has sudo || fail "there is no sudo here; as root, run: apt-get install ${missing[*]##*|}"
    apt=(sudo "${apt[@]}")
    say "using sudo to install packages"
  fi
  say "missing: ${missing[*]//|/ or }"
  # One unreachable source fails the update, though the others may have all that is needed.
  "${apt[@]}" update >&2 || say "apt-get update failed; trying the package lists as they are"
  for package in "${missing[@]}"; do names+=("$(offered_name "$package")"); done
  say "installing ${names[*]}"
  "${apt[@]}" install -y --no-install-recommends "${names[@]}" >&2 ||
    fail "could not install ${names[*]}"
}

# require_programs COMMAND
require_programs() {
  local program missing=()
  for program in $(programs_for "$1"); do
    has "$program" || missing+=("$program")
  done
  ((${#missing[@]} > 0)) || return 0
  say "$1 needs these packages, by their Debian names: $(packages_for "$1" | tr '\n' ' ')"
  say "conda-forge has them all: conda env create -f environment.yml && conda activate mien"
  fail "not found: ${missing[*]}"
}

# install_for COMMAND...
install_for() {
  local command listed package packages=()
  for command in "$@"; do
    listed=$(packages_for "$command") || bad_call "there is nothing to set up for '$command'"
    for package in $listed; do
      [[ " ${packages[*]:-} " == *" $package "* ]] || packages+=("$package")
    done
  done
  # flatc tells this project's conda environment from one that merely happens to be active.
  if has apt-get && has dpkg-query && [[ ! -x ${CONDA_PREFIX:-/nonexistent}/bin/flatc ]]; then
    install_with_apt "${packages[@]}"
  else
    for command in "$@"; do require_programs "$command"; done
  fi
}
