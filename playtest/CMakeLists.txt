find_package(CURL 7.66 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

mien_sources_here(sources)
if(WIN32)
  mien_isolate_windows_sources(model/http.cpp)
endif()
add_library(mien_playtest STATIC ${sources})
mien_tool_defaults(mien_playtest)
mien_embed_text(mien_playtest starter/catalog.yaml starter_catalog)
mien_embed_text(mien_playtest starter/first-day.scenario.yaml starter_scenario)
mien_embed_text(mien_playtest simulation/page.css simulation_style)
target_link_libraries(mien_playtest
  PUBLIC mien_compiler mien_blob_schema nlohmann_json::nlohmann_json
  PRIVATE CURL::libcurl ICU::uc fmt::fmt Threads::Threads)
