mien_sources_here(sources)
add_library(mien_test_support STATIC ${sources})
mien_target_defaults(mien_test_support)
target_compile_options(mien_test_support PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
target_compile_definitions(mien_test_support PUBLIC MIEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(mien_test_support PUBLIC
  mien_playtest mien_compiler mien_io mien_blob_schema Catch2::Catch2WithMain fmt::fmt
  nlohmann_json::nlohmann_json Threads::Threads)
target_precompile_headers(mien_test_support PRIVATE
  ${MIEN_TOOL_HEADERS} <random> <nlohmann/json.hpp> catch.hpp)
