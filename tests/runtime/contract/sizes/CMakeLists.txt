# A game's project, which sizes_test.py builds as MinSizeRel.
cmake_minimum_required(VERSION 3.22)
project(sizes CXX)
add_subdirectory(../../../.. mien)

foreach(program empty_program state_and_prompts character_bytes)
  add_library(${program} OBJECT ${program}.cpp)
  target_include_directories(${program} PRIVATE ../../../..)
  target_link_libraries(${program} PRIVATE mien::io)
endforeach()
