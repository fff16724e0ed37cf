# shellcheck shell=bash
# ./dev dotnet, and what lint and package need for C#. Debian has no .NET SDK, so that comes from
# conda-forge, and a Mono that can load .NET Standard 2.1 with it.

dotnet_steps=(test format)
dotnet_tests=build/dotnet/bin/Mien.Tests/release

# in_dotnet PROGRAM [ARGUMENT...]
in_dotnet() {
  local prefix=${MIEN_DOTNET_PREFIX:-$PWD/build-dotnet-sdk} conda
  if [[ ! -x $prefix/bin/mono ]]; then
    conda=$(command -v micromamba || command -v conda) || fail "C# needs micromamba or conda"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      dotnet-sdk=8 mono >&2 || fail "could not install the .NET SDK and Mono in $prefix"
  fi
  # No telemetry, no check for updates, and no server that stays behind.
  env "PATH=$prefix/lib/dotnet:$prefix/bin:$PATH" "DOTNET_ROOT=$prefix/lib/dotnet" LC_ALL=C.UTF-8 \
    DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1 \
    DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_LTTNG=0 \
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false "$@"
}

# The tests' project takes in all other C#. Analyzers run in each build, and a warning is an error.
compile_csharp() { in_dotnet dotnet build tests/dotnet --configuration Release --verbosity quiet >&2; }

# lint_csharp FILE...
lint_csharp() {
  compile_csharp || return
  if LC_ALL=C.UTF-8 grep -HnE '.{121}' "$@"; then
    say "those lines are longer than 120"
    return 1
  fi
}

# run_csharp_tests PROGRAM [ARGUMENT...]
run_csharp_tests() {
  say "the .NET library's tests: $*"
  LD_LIBRARY_PATH=$PWD/build/lib in_dotnet "$@" "$dotnet_tests/Mien.Tests.dll" "$PWD" build/bin/mien
}

prepare_csharp_tests() {
  install_for dotnet
  configure_tools
  compile build bin/mien mien_shared
  compile_csharp
}

dotnet_test() {
  prepare_csharp_tests
  run_csharp_tests dotnet
  run_csharp_tests mono
}

dotnet_format() { in_dotnet dotnet format whitespace --folder --include bindings tests/dotnet; }

command_dotnet() {
  local step
  for step in "$@"; do
    [[ " ${dotnet_steps[*]} " == *" $step "* ]] || bad_call "there is no dotnet step '$step'"
  done
  for step in "${@:-test}"; do "dotnet_$step"; done
}
