include(${PROJECT_SOURCE_DIR}/cmake/compiler_libraries.cmake)
mien_find_compiler_libraries(REQUIRED)
find_package(nlohmann_json REQUIRED)

mien_sources_here(sources)
add_library(mien_compiler STATIC ${sources})
add_library(mien::compiler ALIAS mien_compiler)
set_target_properties(mien_compiler PROPERTIES EXPORT_NAME compiler)
mien_target_defaults(mien_compiler)
target_precompile_headers(mien_compiler PRIVATE ${MIEN_TOOL_HEADERS})

# nlohmann's JSON takes long to instantiate, so all files that use it share one unity group.
foreach(source IN LISTS sources)
  if(source MATCHES "(dump|json|json_schema|source_record)\\.cpp$")
    set(group json)
  elseif(source MATCHES "/(conditions|diagnostics|diff|edit|l10n|shape|text|yaml)/[^/]*$")
    set(group text)
  else()
    set(group concepts)
  endif()
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_target_properties(mien_compiler PROPERTIES UNITY_BUILD_MODE GROUP)

mien_embed_text(mien_compiler prompt/phrasings.yaml phrasings)
target_include_directories(mien_compiler PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(mien_compiler
  PUBLIC mien_runtime
  PRIVATE
    mien_io mien::compiler_libraries $<BUILD_INTERFACE:mien_blob_schema>
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
