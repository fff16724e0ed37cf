# shellcheck shell=bash
# ./dev dotnet, and what lint and package need for C#. Debian has no .NET SDK, so that comes from
# conda-forge, and a Mono that can load .NET Standard 2.1 with it.

dotnet_steps=(test aot format package)
dotnet_prefix=${MIEN_DOTNET_PREFIX:-$PWD/build-dotnet-sdk}
dotnet_tests=build/dotnet/bin/Mien.Tests/release

# install_from_conda_forge PREFIX ARGUMENT...
install_from_conda_forge() {
  local conda
  conda=$(conda_program) || exit
  "$conda" create --yes --quiet --override-channels --channel conda-forge --prefix "$@" >&2 ||
    fail "could not install ${*:2} in $1"
}

# in_dotnet PROGRAM [ARGUMENT...]
in_dotnet() {
  local prefix=$dotnet_prefix
  [[ -x $prefix/bin/mono ]] || install_from_conda_forge "$prefix" dotnet-sdk=8 mono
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
  LD_LIBRARY_PATH=$PWD/build/lib in_dotnet "$@" "$dotnet_tests/Mien.Tests.dll" "$PWD" build/bin/mien \
    ${dotnet_filter:+"$dotnet_filter"}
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

# IL2CPP is only in Unity. Mono's full AOT mode has the same rule: no code is made at run time.
dotnet_aot() {
  prepare_csharp_tests
  local folder=build/dotnet/aot libraries=$dotnet_prefix/lib/mono/4.5 assembly
  rm -rf "$folder"
  mkdir -p "$folder"
  cp "$dotnet_tests"/*.dll "$libraries"/{mscorlib,Mono.Security,Facades/netstandard}.dll \
    "$libraries"/System{,.Configuration,.Core,.Numerics,.Security,.Xml}.dll "$folder"
  for assembly in "$folder"/*.dll; do
    MONO_PATH=$folder in_dotnet mono --aot=full "$assembly" >/dev/null
  done
  # Those of `mien ids` compile an assembly and load it, which takes a JIT.
  dotnet_tests=$folder dotnet_filter=-IdsTests MONO_PATH=$folder run_csharp_tests mono --full-aot
}

# Makes the NuGet package and the Unity package in build/packages, and tries them.
dotnet_package() {
  install_for dotnet portable-windows
  configure_tools
  compile build bin/mien mien_shared
  configure portable-windows
  compile build-portable-windows mien_shared
  local native=build/dotnet/native windows=$PWD/build/dotnet/windows
  mkdir -p build/packages "$native"/runtimes/{linux-x64,win-x64}/native
  strip build/lib/libmien_c.so -o "$native/runtimes/linux-x64/native/libmien_c.so"
  x86_64-w64-mingw32-strip build-portable-windows/bin/mien_c.dll -o "$native/runtimes/win-x64/native/mien_c.dll"
  python3 -B scripts/notices.py "$native/THIRD-PARTY-NOTICES.txt" runtime mingw
  in_dotnet dotnet pack bindings/dotnet/Mien --output build/packages --verbosity quiet >&2
  python3 -B bindings/dotnet/pack_unity.py "$native" build/packages
  [[ -f $windows/dotnet/dotnet.exe ]] ||
    install_from_conda_forge "$windows" --platform win-64 --no-deps dotnet-runtime=8
  in_dotnet "$(command -v python3)" -B tests/dotnet/package_test.py build/packages build/bin/mien \
    "$windows/dotnet/dotnet.exe"
}

dotnet_format() {
  local folder
  for folder in bindings tests/dotnet; do in_dotnet dotnet format whitespace "$folder" --folder; done
}

command_dotnet() {
  local step
  for step in "$@"; do
    [[ " ${dotnet_steps[*]} " == *" $step "* ]] || bad_call "there is no dotnet step '$step'"
  done
  for step in "${@:-test}"; do "dotnet_$step"; done
}
