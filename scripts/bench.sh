# shellcheck shell=bash
# `./dev bench`: the crowds beside release 0.1, and the smaller benchmarks.

first_release=840f655

# Builds the crowd's program on the runtime of release 0.1, with the same compiler and options.
build_first_crowd() {
  local folder=build/first-release
  git cat-file -e "$first_release^{commit}" 2>/dev/null ||
    fail "the crowd is compared with commit $first_release, which this checkout lacks"
  mkdir -p "$folder/source"
  git archive "$first_release" | tar -x -C "$folder/source"
  cmake -S tests/bench/crowd -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" -DMIEN_SOURCE="$PWD/$folder/source" >/dev/null
  compile "$folder" crowd
}

# The village is that release's too, so the workload never changes.
bench_crowds() {
  build_first_crowd
  compile build bin/mien mien_crowd
  build/bin/mien build samples/colony -o build/colony.mien
  python3 -B tests/bench/crowd/compare.py build/tests/mien_crowd build/first-release/crowd \
    build/first-release/source/tests/fixtures/week/village.mien build/colony.mien
}

command_bench() {
  (($# <= 1)) || bad_call "bench takes one filter at most"
  install_for bench
  configure release -DMIEN_BUILD_TESTS=ON -DMIEN_BUILD_BENCHMARKS=ON
  if [[ ${1:-} != crowd ]]; then
    compile build mien_bench
    build/tests/mien_bench ${1:+"--benchmark_filter=$1"}
  fi
  if [[ ${1:-crowd} == crowd ]]; then bench_crowds; fi
}
