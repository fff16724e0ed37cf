# Undoes a parent project's fast math. As a library's options, these come after all of the parent's.
add_library(mien_exact_math INTERFACE)
if(MSVC)
  target_compile_options(mien_exact_math INTERFACE /fp:precise)
else()
  # A fused multiply-add rounds once, and would give other bits on ARM64 than on x86-64. SHELL keeps
  # CMake from dropping an option that came earlier too.
  set(clang "$<CXX_COMPILER_ID:Clang,AppleClang>")
  target_compile_options(mien_exact_math INTERFACE
    # Without this Clang warns that the next line overrides an option.
    "$<${clang}:SHELL:-ffp-contract=off>"
    "SHELL:-fno-fast-math -fno-math-errno -ffp-contract=off"
    $<${clang}:-fdenormal-fp-math=ieee>
    # GCC would fuse what it inlines into the game while linking.
    $<$<CXX_COMPILER_ID:GNU>:-fno-lto>)
endif()

# Linked with fast math, a program or a shared library would have the processor take tiny numbers
# for zero. Only a later level undoes -Ofast.
function(mien_link_exactly target)
  if(NOT MSVC)
    target_link_options(${target} PRIVATE "SHELL:-fno-fast-math -fno-unsafe-math-optimizations -O2")
  endif()
endfunction()

# What every target of this project is compiled with. Private headers are included by their path
# from the project's root, so an #include shows which way an arrow runs.
function(mien_target_defaults target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF C_STANDARD 99 C_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:mien_exact_math>)
  # A game may link any other FlatBuffers, whose inline functions would replace these.
  target_compile_definitions(${target} PRIVATE flatbuffers=mien_fb)
  mien_link_exactly(${target})
  if(MSVC)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    target_compile_options(${target} PRIVATE /W4 /we4062 /utf-8 /bigobj)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
      "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor>" -Wimplicit-fallthrough
      -Wno-missing-field-initializers
      -Werror=switch  # a switch over an enum is a table, and must not lack a row
      $<$<BOOL:${MIEN_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endfunction()

# The libraries' headers that most files of the tools read, to be precompiled.
set(MIEN_TOOL_HEADERS <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory>
  <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector>
  <fmt/format.h> <flatbuffers/flatbuffers.h>)

# For the tools above the compiler, whose time goes into the compiler, the runtime and libraries.
# They build a third quicker at -O1.
function(mien_tool_defaults target)
  mien_target_defaults(${target})
  target_precompile_headers(${target} REUSE_FROM mien_compiler)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# For `mien` and the editor. On Windows their arguments, environment and paths are then UTF-8, and
# their stack is as large as on Linux, which the limits on nesting count on.
function(mien_program_defaults target)
  set(manifest ${PROJECT_SOURCE_DIR}/cmake/windows/program.manifest)
  if(MSVC)
    target_sources(${target} PRIVATE ${manifest})
    target_link_options(${target} PRIVATE /STACK:8388608 /ENTRY:mainCRTStartup)
  elseif(WIN32)
    # The first resource of the type RT_MANIFEST.
    file(CONFIGURE OUTPUT manifest.rc CONTENT [[1 24 "@manifest@"]])
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/manifest.rc)
    target_link_options(${target} PRIVATE LINKER:--stack,8388608)
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(source ${PROJECT_SOURCE_DIR}/cmake/windows/utf8_paths.cpp)
    set(symbol _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES
      COMPILE_DEFINITIONS MIEN_WRAPPED_SYMBOL="${symbol}" SKIP_PRECOMPILE_HEADERS ON)
    target_link_options(${target} PRIVATE LINKER:--wrap=${symbol})
  endif()
endfunction()

# Keeps a file that reads windows.h to itself, since that header's macros take common names.
function(mien_isolate_windows_sources)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS "NOMINMAX=1;WIN32_LEAN_AND_MEAN")
endfunction()

# Sets `variable` to every .cpp file in the current folder and below it, but for those in a folder
# named `posix` or `windows` that is not this system's.
function(mien_sources_here variable)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
  set(for_windows ${found})
  list(FILTER for_windows INCLUDE REGEX "/windows/[^/]*$")
  if(WIN32)
    list(FILTER found EXCLUDE REGEX "/posix/[^/]*$")
    mien_isolate_windows_sources(${for_windows})
  else()
    list(REMOVE_ITEM found ${for_windows})
  endif()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()
