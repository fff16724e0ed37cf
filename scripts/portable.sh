# shellcheck shell=bash
# ./dev portable. Each step but conda builds the runtime alone, and gives its tests blobs that the
# host's `mien` has made.

portable_steps=(gcc clang arm64 windows threads conda)

# test_folder FOLDER
test_folder() {
  ctest --test-dir "$1" --output-on-failure --no-tests=error --timeout 900 --parallel "$(job_count)"
}

# test_runtime STEP
test_runtime() {
  local folder=build-portable-$1
  configure "portable-$1"
  compile "$folder" all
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
  conda=$(command -v micromamba || command -v conda) || fail "the conda step needs micromamba or conda"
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
