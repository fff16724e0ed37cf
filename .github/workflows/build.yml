# NOT YET RUN: this has been checked with actionlint, and never on GitHub. Neither MSVC nor Xcode has
# built Mien before, so expect to mend something in the last job.
name: build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The linters' settings are kept for this release's versions.
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  windows-zip:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: ./dev windows
      - uses: actions/upload-artifact@v4
        with:
          name: mien-windows
          path: build/packages/*.zip
          if-no-files-found: error

  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Visual Studio, CMake's default there, has a folder for each configuration.
          - {os: windows-2022, mien: build/bin/Release/mien.exe, libraries: ""}
          - {os: macos-15, mien: build/bin/mien, libraries: fontconfig}
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    env:
      CMAKE_BUILD_PARALLEL_LEVEL: 3
      CMAKE_BUILD_TYPE: Release
      MIEN: ${{ github.workspace }}/${{ matrix.mien }}
      TOOLCHAIN: ${{ github.workspace }}/build-vcpkg/scripts/buildsystems/vcpkg.cmake
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build-vcpkg
      - if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool
      - name: Build the libraries
        run: |
          build-vcpkg/bootstrap-vcpkg.sh -disableMetrics
          build-vcpkg/vcpkg install cli11 curl flatbuffers fmt freetype glfw3 icu \
            'imgui[opengl3-binding]' nlohmann-json yaml-cpp ${{ matrix.libraries }}
      - name: Build the tools, the editor and the samples
        run: |
          cmake -B build --toolchain "$TOOLCHAIN" -DMIEN_BUILD_TESTS=OFF
          cmake --build build --config Release
      - name: Play the scenarios
        run: '"$MIEN" test samples/village tests/cases'
      - name: Test the runtime and the C API
        run: |
          cmake -B build-runtime --toolchain "$TOOLCHAIN" -DMIEN_BUILD_TOOLS=OFF "-DMIEN_PROGRAM=$MIEN"
          cmake --build build-runtime --config Release
          ctest --test-dir build-runtime --build-config Release --output-on-failure --no-tests=error
