# Generated code must match the FlatBuffers headers in use, so it is made at build time.
find_program(MIEN_FLATC flatc REQUIRED)
cmake_path(GET MIEN_FLATC PARENT_PATH programs)
find_path(MIEN_FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h
  HINTS ${programs}/../include CMAKE_FIND_ROOT_PATH_BOTH REQUIRED)

set(flatbuffers ${MIEN_FLATBUFFERS_INCLUDE_DIR})
if(CMAKE_CROSSCOMPILING)
  # They suit any platform, but the headers beside them are the host's.
  set(flatbuffers ${CMAKE_CURRENT_BINARY_DIR}/include)
  file(COPY ${MIEN_FLATBUFFERS_INCLUDE_DIR}/flatbuffers DESTINATION ${flatbuffers})
endif()

file(GLOB schemas CONFIGURE_DEPENDS *.fbs)
foreach(schema ${schemas})
  cmake_path(GET schema STEM name)
  set(header ${CMAKE_CURRENT_BINARY_DIR}/${name}_generated.h)
  add_custom_command(
    OUTPUT ${header}
    COMMAND ${MIEN_FLATC} --cpp --scoped-enums -o ${CMAKE_CURRENT_BINARY_DIR} ${name}.fbs
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${schema} mien.fbs
    VERBATIM)
  list(APPEND generated ${header})
endforeach()

add_library(mien_blob_schema INTERFACE ${generated})
target_include_directories(mien_blob_schema SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR} ${flatbuffers})
