find_package(Threads REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# All that works with no window.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS document/*.cpp playground/*.cpp)
add_library(mien_editor_core STATIC ${sources})
mien_target_defaults(mien_editor_core)
target_link_libraries(mien_editor_core
  PUBLIC mien_playtest mien_compiler fmt::fmt Threads::Threads
  PRIVATE mien_io mien_blob_schema nlohmann_json::nlohmann_json)
