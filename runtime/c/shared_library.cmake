# The C API as one shared library, from the objects of the two static ones. It exports nothing else.
add_library(mien_shared SHARED $<TARGET_OBJECTS:mien_runtime> $<TARGET_OBJECTS:mien_io>)
add_library(mien::shared ALIAS mien_shared)
# Its name is not the static library's, so that -lmien finds the one that has the C++ API too. The
# number is that of the C API, which only grows, so it never changes.
set_target_properties(mien_shared PROPERTIES
  OUTPUT_NAME mien_c EXPORT_NAME shared LINKER_LANGUAGE CXX SOVERSION 1)
target_include_directories(mien_shared INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
mien_link_exactly(mien_shared)

if(WIN32)
  file(GLOB headers CONFIGURE_DEPENDS include/mien/c/*.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  set(exports "EXPORTS\n")
  foreach(header ${headers})
    file(READ ${header} text)
    string(REGEX MATCHALL "\nMIEN_API [^(]+" declarations "${text}")
    list(TRANSFORM declarations REPLACE "^.*[ \n*](mien_[a-z0-9_]+)$" "  \\1\n")
    string(APPEND exports ${declarations})
  endforeach()
  file(CONFIGURE OUTPUT mien.def CONTENT "${exports}")
  target_sources(mien_shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mien.def)
  set_target_properties(mien_shared PROPERTIES PREFIX "")
elseif(NOT APPLE)
  # The standard library's templates are never hidden.
  target_link_options(mien_shared PRIVATE
    LINKER:--gc-sections "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map")
endif()
