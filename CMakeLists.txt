cmake_minimum_required(VERSION 3.22)
project(mien VERSION 0.2.0 DESCRIPTION "The inner life of game characters, as data" LANGUAGES C CXX)

option(MIEN_BUILD_TOOLS "Build the compiler, the command line and the samples" ${PROJECT_IS_TOP_LEVEL})
option(MIEN_BUILD_EDITOR "Build the editor, along with the tools" ON)
option(MIEN_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(MIEN_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(MIEN_BUILD_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(MIEN_BUILD_SHARED "Build the C API as a shared library too" ${PROJECT_IS_TOP_LEVEL})
option(MIEN_INSTALL "Add the rules that install and package" ${PROJECT_IS_TOP_LEVEL})
option(MIEN_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

include(cmake/add_catalog.cmake)
include(cmake/embed_text.cmake)
include(cmake/target_defaults.cmake)

add_subdirectory(schemas)
add_subdirectory(runtime)

if(MIEN_BUILD_TOOLS)
  add_subdirectory(compiler)
  add_subdirectory(playtest)
  add_subdirectory(cli)
  add_subdirectory(editor)
  add_subdirectory(samples)
endif()

# With no tools, the runtime's own tests get their blobs from a `mien` that was built elsewhere.
if(MIEN_BUILD_TESTS AND (MIEN_BUILD_TOOLS OR MIEN_PROGRAM))
  enable_testing()
  add_subdirectory(tests)
endif()

if(MIEN_INSTALL)
  include(cmake/install.cmake)
endif()
