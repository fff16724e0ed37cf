# Dear ImGui, which has no build of its own, as a CMake package, from the source in SOURCE.
cmake_minimum_required(VERSION 3.22)
project(imgui LANGUAGES CXX)

file(GLOB sources ${SOURCE}/imgui*.cpp ${SOURCE}/backends/imgui_impl_opengl3.cpp)
add_library(imgui STATIC ${sources})
target_include_directories(imgui PRIVATE ${SOURCE})
target_link_libraries(imgui PRIVATE imm32)

file(GLOB headers ${SOURCE}/*.h ${SOURCE}/backends/imgui_impl_opengl3*.h)
install(FILES ${headers} TYPE INCLUDE)
install(TARGETS imgui EXPORT imgui INCLUDES DESTINATION include)
install(EXPORT imgui NAMESPACE imgui:: FILE imguiConfig.cmake DESTINATION lib/cmake/imgui)
