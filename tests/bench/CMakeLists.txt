if(NOT MIEN_BUILD_BENCHMARKS)
  return()
endif()

find_package(benchmark REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(mien_bench ${sources})
mien_target_defaults(mien_bench)
# So that the baselines' loops are vectorized.
target_compile_options(mien_bench PRIVATE -O3)
set_target_properties(mien_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(mien_bench PRIVATE
  mien_test_support mien_editor_core benchmark::benchmark ICU::uc ICU::i18n ZLIB::ZLIB
  $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

add_executable(mien_crowd crowd/game.cpp crowd/main.cpp)
mien_target_defaults(mien_crowd)
set_target_properties(mien_crowd PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(mien_crowd PRIVATE mien::io)
