# shellcheck shell=bash
# ./dev fuzz. A target NAME is tests/fuzz/NAME_fuzzer.cpp, and may have a dictionary NAME.dict and a
# function seed_NAME here, which fills the folder that it is given.

example_files() { find samples tests/cases -name '*.yaml' | LC_ALL=C sort; }

seed_yaml() {
  local file
  example_files | while read -r file; do cp "$file" "$1/${file//\//-}"; done
}

# Each `expect` that is a condition, made to speak of the fuzzer's character `a`.
seed_condition() {
  local file
  example_files | while read -r file; do
    sed -nE 's/[a-z_]+\./a./g; s/^ *- expect: ([^{#][^#]*).*/\1/p' "$file"
  done | awk -v folder="$1" '{ file = folder "/expect-" NR; printf "%s", $0 > file; close(file) }'
}

seed_blob() {
  local file catalog=build-fuzz/seed.yaml
  configure_tools
  compile build bin/mien
  build/bin/mien build samples/village -o "$1/village.mien"
  example_files | while read -r file; do
    if [[ $file == *.scenario.yaml ]]; then
      awk '/^[^ #]/ { inline = /^catalog:$/; next } inline' "$file" >"$catalog"
    else
      cp "$file" "$catalog"
    fi
    # Status 1 is a catalog with errors, whose blob is as good a seed as any.
    build/bin/mien build --keep-going "$catalog" -o "$1/${file//\//-}.mien" &>/dev/null ||
      (($? == 1)) || fail "mien build failed on $file"
  done
}

seed_journal() {
  local file
  configure_tools
  compile build bin/mien
  for file in tests/cases/{facts,model,presence,saves,words}/*.scenario.yaml tests/cases/behavior/saves/*.scenario.yaml; do
    build/bin/mien run "$file" --record "$1/${file//\//-}.journal" &>/dev/null || fail "mien run failed on $file"
  done
}

seed_save() {
  local file
  for file in tests/fixtures/*/*.json; do cp "$file" "$1/${file//\//-}"; done
}

seed_sheet() {
  local format
  configure_tools
  compile build bin/mien
  # An export notes the sources beside its catalog, so it is made of a copy.
  cp -rT samples/village build-fuzz/village
  for format in po csv; do
    build/bin/mien l10n export build-fuzz/village --language ja -o "$1/ja.$format"
  done
}

seed_reply() {
  echo '{"say":"Hi","action":{"verb":"feel","params":{"axis":"cheer","delta":1,"reason":"é"}}}' >"$1/feel"
  echo '<think></think>{"verb":"race","params":{"rival":"tom","stake":"coin"}}' >"$1/race"
  echo '{"verb":"serve","params":{"mugs":1,"price":0,"warm":true,"table":[1,2,3],"toast":""}}' >"$1/serve"
}

# run_fuzzer NAME SECONDS
run_fuzzer() {
  local options=("-max_total_time=$2" -timeout=25 -max_len=65536 -print_final_stats=1
    "-artifact_prefix=build-fuzz/findings/$1-")
  local log=build-fuzz/$1.log
  if [[ -f tests/fuzz/$1.dict ]]; then options+=("-dict=tests/fuzz/$1.dict"); fi
  say "fuzzing $1 for $2 s; the log is $log"
  if UBSAN_OPTIONS=print_stacktrace=1 \
    "build-fuzz/tests/$1_fuzzer" "${options[@]}" "build-fuzz/corpus/$1" &>"$log"; then
    grep -aE '^#[0-9]+\s+DONE|^Done ' "$log"
  else
    tail -n 80 "$log"
    return 1
  fi
}

command_fuzz() {
  local seconds=300 file name failed=()
  if [[ ${1:-} =~ ^[0-9]+$ ]]; then
    seconds=$((10#$1))
    shift
  fi
  ((seconds > 0)) || bad_call "fuzz needs at least one second"
  local known=()
  for file in tests/fuzz/*_fuzzer.cpp; do known+=("$(basename "$file" _fuzzer.cpp)"); done
  (($# > 0)) || set -- "${known[@]}"
  for name in "$@"; do
    [[ -f tests/fuzz/${name}_fuzzer.cpp ]] || bad_call "no fuzzer is named '$name': ${known[*]}"
  done

  install_for fuzz
  configure fuzz
  compile build-fuzz "${@/%/_fuzzer}"
  for name in "$@"; do
    mkdir -p "build-fuzz/corpus/$name" build-fuzz/findings
    if declare -F "seed_$name" >/dev/null; then "seed_$name" "build-fuzz/corpus/$name"; fi
    run_fuzzer "$name" "$seconds" || failed+=("$name")
  done
  ((${#failed[@]} == 0)) || fail "findings in ${failed[*]}; the inputs are in build-fuzz/findings/"
}
