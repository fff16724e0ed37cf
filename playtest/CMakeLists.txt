find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

mien_sources_here(sources)
add_library(mien_playtest STATIC ${sources})
mien_target_defaults(mien_playtest)
target_link_libraries(mien_playtest
  PUBLIC mien_compiler mien_blob_schema
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
