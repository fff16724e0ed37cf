mien_add_catalog(mien_village SOURCE village OUTPUT village.mien STRICT)

add_executable(mien_hello hello/main.cpp hello/watch.cpp)
mien_target_defaults(mien_hello)
set_target_properties(mien_hello PROPERTIES
  OUTPUT_NAME hello RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(mien_hello PRIVATE mien::runtime mien::io)

add_subdirectory(game)
