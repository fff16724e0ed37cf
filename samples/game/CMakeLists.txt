# All that works with no window.
add_library(mien_game_logic STATIC
  logic/game.cpp logic/recording.cpp logic/saving.cpp logic/villager.cpp)
mien_target_defaults(mien_game_logic)
target_link_libraries(mien_game_logic PUBLIC mien::runtime mien::io)

if(NOT MIEN_BUILD_EDITOR)
  return()
endif()

find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(mien_game
  main.cpp drawing/drawing.cpp drawing/people.cpp drawing/scenery.cpp drawing/sidebar.cpp
  drawing/window.cpp)
mien_target_defaults(mien_game)
set_target_properties(mien_game PROPERTIES
  OUTPUT_NAME village-game RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/samples)
target_link_libraries(mien_game PRIVATE mien_game_logic mien_imgui glfw OpenGL::GL)
