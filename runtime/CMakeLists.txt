file(GLOB sources CONFIGURE_DEPENDS *.cpp catalog/*.cpp world/*.cpp state/*.cpp facts/*.cpp
  situation/*.cpp conditions/*.cpp json/*.cpp prompt/*.cpp verbs/*.cpp behavior/*.cpp presence/*.cpp
  saves/*.cpp c/*.cpp)
list(FILTER sources EXCLUDE REGEX "/c/files\\.cpp$")
add_library(mien_runtime STATIC ${sources})
add_library(mien::runtime ALIAS mien_runtime)
set_target_properties(mien_runtime PROPERTIES OUTPUT_NAME mien EXPORT_NAME runtime)
target_link_libraries(mien_runtime PRIVATE $<BUILD_INTERFACE:mien_blob_schema>)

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

foreach(target mien_runtime mien_io)
  mien_target_defaults(${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  # A file to an object, so that a game links only what it calls.
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE
      -fno-exceptions -fno-rtti -fno-math-errno -fno-semantic-interposition
      -ffunction-sections -fdata-sections)
  endif()
endforeach()

# Behavior is linked whole or not at all, so it is one unit, in which its small calls are inlined.
if(NOT DEFINED CMAKE_UNITY_BUILD OR CMAKE_UNITY_BUILD)
  file(GLOB behavior CONFIGURE_DEPENDS behavior/*.cpp)
  set_source_files_properties(${behavior} PROPERTIES UNITY_GROUP behavior)
  set_target_properties(mien_runtime PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()

# State and prompts must fit in 48 KiB, so only their inner loops are compiled for speed.
file(GLOB verifiers CONFIGURE_DEPENDS catalog/verify*.cpp)
set_source_files_properties(
  status.cpp catalog/catalog.cpp catalog/envelope.cpp ${verifiers} world/attic.cpp
  world/character.cpp world/names.cpp world/utf8.cpp state/pairs.cpp state/queries.cpp
  state/writes.cpp io/mapped_file.cpp io/posix/map_file.cpp
  PROPERTIES
  COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-Os>)

# None of these calls back into the game, so no exception passes through them. Other build types
# keep their unwind tables.
file(GLOB leaves CONFIGURE_DEPENDS status.cpp catalog/*.cpp world/*.cpp state/*.cpp prompt/*.cpp)
set_property(SOURCE ${leaves} APPEND PROPERTY COMPILE_OPTIONS
  $<$<AND:$<CONFIG:Release>,$<PLATFORM_ID:Linux>>:-fno-asynchronous-unwind-tables>)

# A snapshot is refused by a build with any other.
set_source_files_properties(world/world.cpp PROPERTIES COMPILE_DEFINITIONS
  MIEN_BUILD="${PROJECT_VERSION} ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR}")

math(EXPR version "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
set_source_files_properties(c/status.cpp PROPERTIES
  COMPILE_DEFINITIONS MIEN_PROJECT_VERSION_NUMBER=${version})

if(MIEN_BUILD_SHARED)
  include(c/shared_library.cmake)
endif()
