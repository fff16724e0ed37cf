if(NOT MIEN_BUILD_TOOLS)
  add_subdirectory(clients)
  add_subdirectory(portable)
  return()
endif()

find_package(Catch2 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
include(Catch)

add_subdirectory(support)

# A Catch2 program from the .cpp files of the current folder. Further arguments are libraries.
function(mien_add_tests target)
  mien_sources_here(sources)
  add_executable(${target} ${sources})
  mien_target_defaults(${target})
  # Tests spend far longer being compiled than being run.
  target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${target} PRIVATE mien_test_support ${ARGN})
  catch_discover_tests(${target})
endfunction()

# The Python that has the modules is the one installed along with flatc, by the system's packages or
# by conda, whatever else comes first on the PATH.
cmake_path(GET MIEN_FLATC PARENT_PATH installed_programs)
find_program(MIEN_PYTHON python3 HINTS ${installed_programs} REQUIRED)

# A Python script of the current folder as one test. Further arguments go to the script.
function(mien_add_script_test name script)
  add_test(NAME ${name} COMMAND ${MIEN_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER folders EXCLUDE REGEX "/support/CMakeLists.txt$")
foreach(folder ${folders})
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
