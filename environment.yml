# Current releases of what ./dev needs, for machines that are not Debian or Ubuntu:
#   conda env create -f environment.yml && conda activate mien
name: mien
channels:
  - conda-forge
  - nodefaults
dependencies:
  # run, build
  - c-compiler
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - yaml-cpp
  - flatbuffers
  - icu
  - fmt
  - nlohmann_json
  - cli11
  # test
  - catch2
  - python
  - jsonschema
  - pyyaml
  # bench
  - benchmark
  - zlib
  # sanitize, fuzz
  - clangxx
  - compiler-rt
  - llvm-tools
  # lint
  - clang-format
  - clang-tools
  - shellcheck
