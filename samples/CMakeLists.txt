set(village ${CMAKE_CURRENT_SOURCE_DIR}/village)
file(GLOB village_files CONFIGURE_DEPENDS ${village}/*.yaml)
add_custom_command(
  OUTPUT village.mien
  COMMAND mien_cli build ${village} --strict -o village.mien
  DEPENDS mien_cli ${village_files}
  VERBATIM)
add_custom_target(mien_village ALL DEPENDS village.mien)

add_executable(mien_hello hello/main.cpp hello/watch.cpp)
mien_target_defaults(mien_hello)
set_target_properties(mien_hello PROPERTIES
  OUTPUT_NAME hello RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(mien_hello PRIVATE mien::runtime mien::io)
