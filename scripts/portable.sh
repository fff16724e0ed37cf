# shellcheck shell=bash
# ./dev portable. Each step but conda builds the runtime alone, and gives its tests blobs that the
# host's `mien` has made.

portable_steps=(gcc clang libcxx x86 arm64 windows wasm macos threads conda)

# test_folder FOLDER
test_folder() {
  ctest --test-dir "$1" --output-on-failure --no-tests=error --timeout 900 --parallel "$(job_count)"
}

conda_program() {
  command -v micromamba || command -v conda || fail "this step needs micromamba or conda"
}

# Zig 0.11 has Clang 16 and libc++ 16, the first with the range algorithms that the runtime uses.
install_zig() {
  [[ -d build-zig ]] || python3 -m pip install --quiet --target build-zig ziglang==0.11.0 >&2
}

test_in_emscripten() {
  local conda prefix=${MIEN_EMSCRIPTEN_PREFIX:-$PWD/build-emscripten} folder=build-portable-wasm
  conda=$(conda_program)
  if [[ ! -d $prefix/conda-meta ]]; then
    "$conda" create --yes --prefix "$prefix" --channel conda-forge emscripten >&2
  fi
  "$conda" run --prefix "$prefix" emcmake cmake --preset portable-wasm --log-level=WARNING >&2
  "$conda" run --prefix "$prefix" cmake --build $folder --parallel "$(job_count)" >&2
  test_folder $folder
}

# test_runtime STEP
test_runtime() {
  local folder=build-portable-$1
  if [[ $1 == wasm ]]; then
    test_in_emscripten
    return
  fi
  if [[ $1 == libcxx || $1 == macos ]]; then install_zig; fi
  configure "portable-$1"
  compile "$folder" all
  if [[ $1 == macos ]]; then
    say "the programs for macOS are linked, and can't run here"
    return
  fi
  if [[ $1 == windows ]]; then
    # A Wine of its own, which asks for no downloads and reads file names as UTF-8.
    local -x WINEPREFIX=$PWD/$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' \
      LC_ALL=C.UTF-8
    [[ -d $WINEPREFIX ]] || wine wineboot --init >&2
  fi
  test_folder "$folder"
}

test_in_conda() {
  local conda prefix=${MIEN_CONDA_PREFIX:-$PWD/build-conda-environment}
  conda=$(conda_program)
  # Fonts, an OpenGL driver and Xvfb come from the system.
  install_for test
  if [[ ! -d $prefix/conda-meta ]]; then
    "$conda" env create --yes --prefix "$prefix" --file environment.yml >&2
  fi
  "$conda" run --prefix "$prefix" cmake --preset conda --log-level=WARNING \
    "-DCMAKE_PREFIX_PATH=$prefix" >&2
  "$conda" run --prefix "$prefix" cmake --build build-conda --parallel "$(job_count)" >&2
  "$conda" run --prefix "$prefix" ctest --test-dir build-conda --output-on-failure \
    --no-tests=error --timeout 900 --parallel "$(job_count)"
}

command_portable() {
  local step steps=("$@")
  (($# > 0)) || steps=("${portable_steps[@]}")
  for step in "${steps[@]}"; do
    [[ " ${portable_steps[*]} " == *" $step "* ]] || bad_call "there is no portable step '$step'"
  done
  for step in "${steps[@]}"; do
    say "portable: $step"
    if [[ $step == conda ]]; then
      test_in_conda
    else
      install_for "portable-$step"
      configure_tools
      compile build bin/mien
      test_runtime "$step"
    fi
  done
  say "passed: ${steps[*]}"
}
