# A program of the tests. They spend far longer being compiled than being run.
function(mien_add_test_program target)
  add_executable(${target} ${ARGN})
  mien_target_defaults(${target})
  target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()

if(NOT MIEN_BUILD_TOOLS)
  add_subdirectory(release/clients)
  add_subdirectory(runtime/portable)
  return()
endif()

find_package(Catch2 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
include(Catch)

add_subdirectory(support)

# mien_add_tests(<target> FOLDERS <folder>... [LIBRARIES <library>...])
#
# A Catch2 program from the .cpp files of those folders.
function(mien_add_tests target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
  mien_add_test_program(${target})
  foreach(folder ${arg_FOLDERS})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  target_precompile_headers(${target} REUSE_FROM mien_test_support)
  target_link_libraries(${target} PRIVATE mien_test_support ${arg_LIBRARIES})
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

foreach(folder runtime compiler playtest cli editor samples release cases fuzz bench)
  add_subdirectory(${folder})
endforeach()

# What `./dev sanitize runtime` builds and runs.
add_custom_target(mien_runtime_checks)
foreach(folder runtime runtime/contract runtime/portable release/clients cases)
  set_property(DIRECTORY ${folder} PROPERTY LABELS runtime)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  add_dependencies(mien_runtime_checks mien_cli ${targets})
endforeach()
