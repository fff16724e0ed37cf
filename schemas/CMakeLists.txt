# Generated code must match the FlatBuffers headers in use, so it is made at build time.
find_program(MIEN_FLATC flatc REQUIRED)
find_path(MIEN_FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h REQUIRED)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/mien_generated.h)
add_custom_command(
  OUTPUT ${generated}
  COMMAND ${MIEN_FLATC} --cpp --scoped-enums -o ${CMAKE_CURRENT_BINARY_DIR} mien.fbs
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS mien.fbs
  VERBATIM)

add_library(mien_blob_schema INTERFACE ${generated})
target_include_directories(mien_blob_schema SYSTEM INTERFACE
  ${CMAKE_CURRENT_BINARY_DIR} ${MIEN_FLATBUFFERS_INCLUDE_DIR})
