find_package(Threads REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

mien_sources_here(ui_sources)

# All that works with no window.
set(sources ${ui_sources})
list(FILTER sources INCLUDE REGEX "/editor/(document|playground)/([^/]*/)?[^/]*$")
add_library(mien_editor_core STATIC ${sources})
mien_tool_defaults(mien_editor_core)
target_link_libraries(mien_editor_core
  PUBLIC mien_playtest mien_compiler fmt::fmt Threads::Threads
  PRIVATE mien_io mien_blob_schema nlohmann_json::nlohmann_json)

if(NOT MIEN_BUILD_EDITOR)
  return()
endif()

find_package(glfw3 3.3 REQUIRED)
find_package(Freetype REQUIRED)
find_package(OpenGL REQUIRED)

# conda-forge's Dear ImGui has a CMake package. Debian's has only imgui.pc, and keeps its backends
# in a folder of their own.
add_library(mien_imgui INTERFACE)
find_package(imgui CONFIG QUIET)
if(imgui_FOUND)
  target_link_libraries(mien_imgui INTERFACE imgui::imgui)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(MIEN_IMGUI REQUIRED IMPORTED_TARGET imgui>=1.86)
  find_path(MIEN_IMGUI_BACKENDS imgui_impl_opengl3.h
    HINTS ${MIEN_IMGUI_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
  target_include_directories(mien_imgui SYSTEM INTERFACE ${MIEN_IMGUI_BACKENDS})
  target_link_libraries(mien_imgui INTERFACE PkgConfig::MIEN_IMGUI ${CMAKE_DL_LIBS})
endif()

list(REMOVE_ITEM ui_sources ${sources} ${CMAKE_CURRENT_SOURCE_DIR}/app/main.cpp)
list(FILTER ui_sources EXCLUDE REGEX "/platform/(x11/[^/]*|no_native_keyboard.cpp)$")
add_library(mien_editor_ui STATIC ${ui_sources})
mien_tool_defaults(mien_editor_ui)
target_compile_definitions(mien_editor_ui PUBLIC MIEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(mien_editor_ui
  PUBLIC mien_editor_core mien_imgui
  PRIVATE
    mien_io mien_blob_schema glfw OpenGL::GL Freetype::Freetype ICU::uc ICU::i18n
    nlohmann_json::nlohmann_json)

if(WIN32)
  target_link_libraries(mien_editor_ui PRIVATE dwrite imm32)
else()
  find_package(Fontconfig REQUIRED)
  target_link_libraries(mien_editor_ui PRIVATE Fontconfig::Fontconfig)
endif()

if(UNIX AND NOT APPLE)
  find_package(X11)
endif()
if(X11_FOUND)
  file(GLOB keyboard_sources CONFIGURE_DEPENDS platform/x11/*.cpp)
  target_link_libraries(mien_editor_ui PRIVATE X11::X11)
else()
  set(keyboard_sources platform/no_native_keyboard.cpp)
endif()
target_sources(mien_editor_ui PRIVATE ${keyboard_sources})
# Xlib's macros, such as None and Status, must reach no other file.
set_source_files_properties(${keyboard_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(mien_editor WIN32 app/main.cpp)
mien_target_defaults(mien_editor)
mien_program_defaults(mien_editor)
set_target_properties(mien_editor PROPERTIES OUTPUT_NAME mien-editor)
target_link_libraries(mien_editor PRIVATE mien_editor_ui)

# In a unity batch GCC takes a source file for a header, and warns of its file-local types.
foreach(target mien_editor_core mien_editor_ui)
  if(TARGET ${target})
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
endforeach()
