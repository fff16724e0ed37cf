# The crowd on release 0.1, whose sources are in MIEN_SOURCE. Today's is built from the folder above.
cmake_minimum_required(VERSION 3.22)
project(first_crowd LANGUAGES CXX)

add_subdirectory(${MIEN_SOURCE} mien EXCLUDE_FROM_ALL)
add_executable(crowd game.cpp main.cpp)
target_compile_definitions(crowd PRIVATE MIEN_FIRST_RELEASE)
target_link_libraries(crowd PRIVATE mien::io)
