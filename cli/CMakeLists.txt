find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

mien_sources_here(sources)
add_executable(mien_cli ${sources})
add_executable(mien::cli ALIAS mien_cli)
mien_tool_defaults(mien_cli)
mien_program_defaults(mien_cli)
set_target_properties(mien_cli PROPERTIES OUTPUT_NAME mien EXPORT_NAME cli)
target_compile_definitions(mien_cli PRIVATE MIEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(mien_cli PRIVATE mien_playtest mien_compiler mien_io CLI11::CLI11 fmt::fmt)

# CLI11 takes long to optimize, and runs once.
set_source_files_properties(main.cpp PROPERTIES
  COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0> SKIP_PRECOMPILE_HEADERS ON)
