# shellcheck shell=bash
# ./dev lint. Most of clang-tidy's time goes into library headers, so it reads unity batches, which
# parse them once for many files. runtime/ goes a folder at a time.

lintable_files() {
  find . \( -path ./.git -o -path ./build -o -path './build-*' -o -path ./.cache \) -prune -o \
    -type f \( -name '*.[ch]pp' -o -name '*.[ch]' -o -name '*.sh' -o -path ./dev \
    -o -path ./.ci/run \) -print | sed 's|^\./||' | LC_ALL=C sort
  find bindings tests/dotnet -name '*.cs' ! -name '*.g.cs' | LC_ALL=C sort
  find bindings scripts runtime tests/cli/model -name '*.py' ! -name '*_test.py' | LC_ALL=C sort
}

# prepare_lint PRESET: the compile commands and the generated headers, and nothing compiled.
prepare_lint() {
  local header headers=()
  configure "$1"
  while read -r header; do headers+=("$header"); done < <(
    ninja -C "build-$1" -t targets all | sed -nE 's/^([^/].*\.(h|hpp|inc)): CUSTOM_COMMAND$/\1/p'
  )
  compile "build-$1" "${headers[@]}"
}

unity_batches() {
  sed -nE 's/^ *"file": "(.*\/Unity\/.*)",?$/\1/p' build-lint/compile_commands.json |
    grep -vF /build-lint/runtime/
}

# Reads a file a line; the arguments go to clang-tidy. A file's findings are printed in one piece.
tidy_each() {
  # What is for Windows has no compile command here, and no windows.h.
  # The compile commands may have warning options that only GCC knows.
  # shellcheck disable=SC2016 # the inner shell expands these
  sed '\|/windows/[^/]*$|d' | tr '\n' '\0' | xargs -0 -r -n 1 -P "$(job_count)" bash -c '
    output=$(clang-tidy --quiet "$@" 2>&1) && exit
    printf "%s\n" "$output"
    exit 1' tidy --extra-arg=-Wno-unknown-warning-option "$@"
}

# The analyzer looks into included .cpp files only if the including one has this word in its name.
runtime_batches() {
  local folder batch
  rm -rf build-lint/layers
  for folder in runtime runtime/*/ runtime/io/posix; do
    folder=${folder%/}
    batch=$PWD/build-lint/layers/$folder/UnifiedSource.cpp
    mkdir -p "${batch%/*}"
    if [[ -f $folder/.clang-tidy ]]; then cp "$folder/.clang-tidy" "${batch%/*}"; fi
    find "$PWD/$folder" -maxdepth 1 -name '*.cpp' | LC_ALL=C sort | sed 's/.*/#include "&"/' >"$batch"
    if [[ -s $batch ]]; then echo "$batch"; fi
  done
}

# Whatever no batch includes is checked by itself, so no file can be left out.
tidy_everything() {
  local batches layers batch batched file status=0
  batches=$(unity_batches)
  layers=$(runtime_batches)
  batched=$(while read -r batch; do cat "$batch"; done <<<"$batches"$'\n'"$layers")
  printf '%s\n' -std=c++20 -fno-exceptions "-I$PWD" "-I$PWD/runtime/include" -isystem \
    "$PWD/build-lint/schemas" '-DMIEN_BUILD=""' -DMIEN_PROJECT_VERSION_NUMBER=MIEN_VERSION_NUMBER \
    >build-lint/layers/compile_flags.txt
  cp tests/runtime/.clang-tidy build-lint/tests/runtime/
  tidy_each -p build-lint/layers "--checks=-bugprone-suspicious-include$runtime_checks" <<<"$layers" || status=1
  tidy_each -p build-lint --checks=-bugprone-suspicious-include <<<"$batches" || status=1
  for file in "$@"; do
    [[ $file == *.hpp || $file == *.h || $batched == *"\"$PWD/$file\""* ]] || echo "$file"
  done | tidy_each -p build-lint-files || status=1
  return $status
}

command_lint() {
  local file files=() cpp=() csharp=() shell=() python=() failed=() runtime_checks=
  if [[ $* == --analyze ]]; then
    runtime_checks=',clang-analyzer-*'
    shift
  fi
  for file in "$@"; do
    [[ $file == /* ]] || file=${caller_folder:?}/$file
    [[ -f $file ]] || bad_call "there is no file '$file'"
    files+=("$file")
  done
  if (($# == 0)); then
    while read -r file; do files+=("$file"); done < <(lintable_files)
  fi
  for file in "${files[@]}"; do
    case /$file in
      *.[ch]pp | *.[ch]) cpp+=("$file") ;;
      *.sh | */dev | */.ci/run) shell+=("$file") ;;
      *.cs) csharp+=("$file") ;;
      *.py) python+=("$file") ;;
      *) bad_call "'$file' is not C, C++, C#, Python or a shell script" ;;
    esac
  done

  install_for lint
  if ((${#shell[@]} > 0)); then
    say "shellcheck: ${#shell[@]} files"
    shellcheck --external-sources "${shell[@]}" || failed+=(shellcheck)
  fi
  if ((${#python[@]} > 0)); then
    say "mypy: ${#python[@]} files"
    # The packages that ./dev model installs for itself may be absent.
    mypy --strict --ignore-missing-imports --cache-dir build/mypy "${python[@]}" || failed+=(mypy)
  fi
  if ((${#csharp[@]} > 0)); then
    say ".NET's analyzers and formatting rules: ${#csharp[@]} files"
    lint_csharp "${csharp[@]}" || failed+=("C# (mend its formatting with ./dev dotnet format)")
  fi
  if ((${#cpp[@]} > 0)); then
    say "clang-format and clang-tidy: ${#cpp[@]} files"
    clang-format --dry-run --Werror "${cpp[@]}" || failed+=("clang-format (mend with -i)")
    prepare_lint lint-files
    if (($# == 0)); then
      prepare_lint lint
      tidy_everything "${cpp[@]}" || failed+=(clang-tidy)
    else
      printf '%s\n' "${cpp[@]}" | tidy_each -p build-lint-files || failed+=(clang-tidy)
    fi
  fi
  ((${#failed[@]} == 0)) || fail "lint failed: ${failed[*]}"
  say "lint found nothing"
}
