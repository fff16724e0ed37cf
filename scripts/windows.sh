# shellcheck shell=bash
# ./dev windows. The libraries are built once, from the source packages of this machine's release.
# They are then the versions that the Linux tools use, and ICU's data gives the same blobs.

windows_libraries=$PWD/build-windows-libraries

# Runs apt-get on source lists of its own, so that the machine's are left alone.
apt_for_sources() {
  local folder=$windows_libraries/apt
  apt-get -q -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder" "$@" >&2
}

list_source_packages() {
  mkdir -p "$windows_libraries/apt/lists/partial"
  # shellcheck disable=SC2016 # apt-get fills these in.
  apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' | sed -En 's/^(Debian|Ubuntu) //p' | sort -u -k3 \
    >"$windows_libraries/apt/sources.list"
  apt_for_sources update
}

# build_library SOURCE_PACKAGE [CMAKE_OPTION...]
build_library() {
  local folder=$windows_libraries/$1 project
  [[ ! -f $folder/build/install_manifest.txt ]] || return 0
  say "building $1 for Windows"
  if [[ ! -d $folder/source ]]; then
    list_source_packages
    mkdir -p "$folder"
    (cd "$folder" && apt_for_sources source --download-only --only-source "$1" &&
      dpkg-source --no-copy --extract ./*.dsc unpacking >&2 && mv unpacking source)
  fi
  project=$folder/source
  if [[ -d cmake/windows/$1 ]]; then project=cmake/windows/$1; fi
  cmake -S "$project" -B "$folder/build" -G Ninja --toolchain "$PWD/cmake/windows/mingw.cmake" \
    --install-prefix "$windows_libraries/installed" --log-level=WARNING --no-warn-unused-cli -Wno-dev \
    "-DSOURCE=$folder/source" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
    -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' "${@:2}" >&2
  compile "$folder/build" install
}

build_windows_libraries() {
  build_library fmtlib -DFMT_{DOC,TEST}=OFF
  build_library yaml-cpp -DYAML_CPP_BUILD_{CONTRIB,TESTS,TOOLS}=OFF -DCMAKE_UNITY_BUILD=ON
  build_library imgui
  build_library glfw3 -DGLFW_BUILD_{DOCS,EXAMPLES,TESTS}=OFF
  build_library freetype -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG,ZLIB}=ON
  # HTTPS goes through Windows' own Schannel, and so trusts the machine's certificates.
  build_library curl -D{HTTP_ONLY,CURL_USE_SCHANNEL}=ON \
    -D{BUILD_CURL_EXE,CURL_ZLIB,CURL_USE_LIBPSL,CURL_USE_LIBSSH2,USE_LIBIDN2,ENABLE_MANUAL}=OFF
  build_library icu

  # These are headers alone, but the host's other headers must stay out of sight.
  mkdir -p "$windows_libraries"/installed/{include,share/cmake}
  cp -pr /usr/include/{CLI,nlohmann} "$windows_libraries/installed/include"
  cp -pr /usr/share/cmake/{CLI11,nlohmann_json} "$windows_libraries/installed/share/cmake"
}

# pack_windows_tools NAME: makes build/packages/NAME.zip, which holds one folder of that name.
pack_windows_tools() {
  local folder=build-windows/zip/$1 zip=$PWD/build/packages/$1.zip
  rm -rf build-windows/zip
  mkdir -p "$folder" build/packages
  cp -r build-windows/bin/{mien,mien-editor}.exe samples/village "$folder"
  x86_64-w64-mingw32-strip "$folder"/*.exe
  python3 -B scripts/notices.py "$folder/THIRD-PARTY-NOTICES.txt" windows-tools
  cmake -E chdir build-windows/zip cmake -E tar cf "$zip" --format=zip "$1"
}

command_windows() {
  local name
  (($# == 0)) || bad_call "windows takes no arguments"
  has apt-get || fail "windows needs Debian or Ubuntu, whose source packages it builds"
  install_for windows
  configure_tools
  compile build bin/mien
  build_windows_libraries
  configure windows
  compile build-windows mien_cli mien_editor
  name=$(build/bin/mien --version | tr ' ' -)-Windows-x86_64
  pack_windows_tools "$name"
  MIEN=build/bin/mien MIEN_ZIP=build/packages/$name.zip MIEN_WINE_FOLDER=build-windows/wine \
    /usr/bin/python3 -B tests/release/package/windows_test.py
  say "made $PWD/build/packages/$name.zip"
}
