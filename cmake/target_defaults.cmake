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
    target_compile_options(${target} PRIVATE /W4 /we4062 /utf-8)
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

# Sets `variable` to every .cpp file in the current folder and below it.
macro(mien_sources_here variable)
  file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
endmacro()
