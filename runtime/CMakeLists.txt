file(GLOB sources CONFIGURE_DEPENDS *.cpp */*.cpp)
list(FILTER sources EXCLUDE REGEX "/(io/[^/]*|c/files\\.cpp)$")

add_library(mien_runtime STATIC ${sources})
add_library(mien::runtime ALIAS mien_runtime)
set_target_properties(mien_runtime PROPERTIES OUTPUT_NAME mien EXPORT_NAME runtime)
target_link_libraries(mien_runtime PRIVATE $<BUILD_INTERFACE:mien_blob_schema>)
# Reading these is otherwise most of the work.
target_precompile_headers(mien_runtime PRIVATE <algorithm> <array> <bit> <charconv> <chrono> <cmath>
  <optional> <span> <mien_generated.h> <behavior_generated.h> <presence_generated.h>
  <thoughts_generated.h> <words_generated.h>)

if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()
file(GLOB sources CONFIGURE_DEPENDS io/*.cpp io/${system}/*.cpp c/files.cpp)
add_library(mien_io STATIC ${sources})
add_library(mien::io ALIAS mien_io)
set_target_properties(mien_io PROPERTIES EXPORT_NAME io)
target_compile_definitions(mien_io PRIVATE "$<$<BOOL:${WIN32}>:NOMINMAX=1;WIN32_LEAN_AND_MEAN>")
target_link_libraries(mien_io PUBLIC mien_runtime)

# A folder is one unit, which is smaller, faster and quicker to build, and is linked only if a game
# calls it. A layer's verifying and saving are no part of its unit, since each is linked without the
# other.
set(in_groups ON)
if(DEFINED CMAKE_UNITY_BUILD)
  set(in_groups ${CMAKE_UNITY_BUILD})
endif()
function(mien_unit name)
  file(GLOB members CONFIGURE_DEPENDS ${ARGN})
  set_source_files_properties(${members} PROPERTIES UNITY_GROUP "${name}")
endfunction()
foreach(folder catalog world state facts situation conditions json prompt thoughts words verbs behavior
    presence inspect autosave journal c)
  mien_unit(${folder}_unit ${folder}/*.cpp)
endforeach()
mien_unit(base_verifying catalog/verify.cpp state/verify.cpp conditions/verify.cpp prompt/verify.cpp
  verbs/verify.cpp state_layers.cpp)
mien_unit(other_verifying thoughts/verify.cpp facts/verify.cpp words/verify.cpp behavior/verify*.cpp
  presence/verify.cpp inspect/verify*.cpp)
mien_unit(saving save_format/*.cpp saves/*.cpp */saving*.cpp)

foreach(target mien_runtime mien_io)
  mien_target_defaults(${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${in_groups} UNITY_BUILD_MODE GROUP)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE
      -fno-exceptions -fno-rtti -ffunction-sections -fdata-sections)
    # Under UBSan, this one check would keep a program in C from linking the runtime.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=function>)
  endif()
endforeach()

# A snapshot is refused by a build with any other MIEN_BUILD.
math(EXPR version "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
target_compile_definitions(mien_runtime PRIVATE
  MIEN_BUILD="${PROJECT_VERSION} ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR}"
  MIEN_PROJECT_VERSION_NUMBER=${version})

if(PROJECT_IS_TOP_LEVEL)
  set(amalgamation ${PROJECT_BINARY_DIR}/amalgamation)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp *.h *.inc
    ${PROJECT_SOURCE_DIR}/cmake/amalgamation/* ${PROJECT_SOURCE_DIR}/schemas/*.fbs)
  add_custom_command(OUTPUT ${amalgamation}/mien.cpp ${amalgamation}/mien_io.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DGENERATED=${PROJECT_BINARY_DIR}/schemas
      -DFLATBUFFERS=${MIEN_FLATBUFFERS_INCLUDE_DIR} -DVERSION=${PROJECT_VERSION}
      -DVERSION_NUMBER=${version} -DOUTPUT=${amalgamation}
      -P ${PROJECT_SOURCE_DIR}/cmake/amalgamation/amalgamate.cmake
    DEPENDS ${sources} ${MIEN_FLATC}
    COMMENT "Writing the amalgamation"
    VERBATIM)
  add_custom_target(mien_amalgamation ALL DEPENDS ${amalgamation}/mien.cpp)
  add_dependencies(mien_amalgamation mien_blob_schema)
endif()

if(MIEN_BUILD_SHARED)
  include(c/shared_library.cmake)
endif()
