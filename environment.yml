# Current releases of what ./dev needs, for machines that are not Debian or Ubuntu:
#   conda env create -f environment.yml && conda activate mien
name: mien
channels:
  - conda-forge
  - nodefaults
dependencies:
  # run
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
  - libcurl
  # build, edit. Off Linux, leave out libgl-devel and the two of X.org.
  - imgui
  - glfw
  - libgl-devel
  - xorg-libx11
  - xorg-xorgproto
  - libvulkan-headers
  - fontconfig
  - expat
  - freetype
  # test. The tests of the editor also need the system's fonts, Xvfb, xdotool and uim.
  - gettext-tools
  - catch2
  - python
  - jsonschema
  - pyyaml
  - mono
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
  - mypy
