# A game that turns fast math on in every way that CMake has. fast_math_test.py adds its flags.
cmake_minimum_required(VERSION 3.22)
project(game CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Of an option that is given twice, CMake keeps the first.
add_compile_options(-ffp-contract=off -fno-fast-math -ffinite-math-only -ffp-contract=fast)
add_library(settings INTERFACE)
target_compile_options(settings INTERFACE -ffast-math)
link_libraries(settings)

add_subdirectory(../../../.. mien)
target_compile_options(mien_runtime PRIVATE -funsafe-math-optimizations)

add_executable(game game.cpp)
set(portable ../../../runtime/portable)
add_executable(week ${portable}/week.cpp ${portable}/village.cpp ${portable}/happenings.cpp)
foreach(program game week)
  target_include_directories(${program} PRIVATE ../../../..)
  target_link_libraries(${program} PRIVATE mien::io)
endforeach()

# Fast math would change the numbers that the week passes in. It is still linked with it.
target_link_libraries(week PRIVATE mien_exact_math)
