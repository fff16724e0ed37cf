mien_add_catalog(mien_village SOURCE village OUTPUT village.mien STRICT)

foreach(sample hello watch)
  add_executable(mien_${sample} ${sample}/main.cpp)
  mien_target_defaults(mien_${sample})
  set_target_properties(mien_${sample} PROPERTIES
    OUTPUT_NAME ${sample} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(mien_${sample} PRIVATE mien::runtime mien::io)
endforeach()

add_subdirectory(game)
