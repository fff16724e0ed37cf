find_package(yaml-cpp REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
# libgettextpo comes with neither a CMake package nor a pkg-config file.
find_path(MIEN_GETTEXTPO_INCLUDE_DIR gettext-po.h REQUIRED)
find_library(MIEN_GETTEXTPO_LIBRARY gettextpo REQUIRED)

mien_sources_here(sources)
add_library(mien_compiler STATIC ${sources})
add_library(mien::compiler ALIAS mien_compiler)
mien_target_defaults(mien_compiler)
mien_embed_text(mien_compiler catalog/phrasings.yaml phrasings)
target_include_directories(mien_compiler PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_include_directories(mien_compiler SYSTEM PRIVATE ${MIEN_GETTEXTPO_INCLUDE_DIR})
target_link_libraries(mien_compiler
  PUBLIC mien_runtime
  PRIVATE
    mien_io $<BUILD_INTERFACE:mien_blob_schema> ICU::uc ICU::i18n fmt::fmt nlohmann_json::nlohmann_json
    ${MIEN_GETTEXTPO_LIBRARY}
    # The target gained its namespace in yaml-cpp 0.8.
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
