# The space keeps the flags an argument when there are none.
set(desk ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER} "${CMAKE_CXX_FLAGS} ")
mien_add_script_test("a page with a wrong example or link fails" run_page_test.py ${desk})

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md
  ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})

foreach(page ${pages})
  cmake_path(GET page FILENAME name)
  mien_add_script_test("the examples and links of ${name} work" run_page.py ${desk} ${page})

  execute_process(
    COMMAND ${MIEN_PYTHON} -B extract_programs.py ${page} ${CMAKE_CURRENT_BINARY_DIR}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    OUTPUT_VARIABLE sources
    COMMAND_ERROR_IS_FATAL ANY)
  foreach(source ${sources})
    cmake_path(GET source STEM program)
    mien_add_test_program(mien_docs_${program} ${source})
    set_target_properties(mien_docs_${program} PROPERTIES
      OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} UNITY_BUILD OFF)
    target_link_libraries(mien_docs_${program} PRIVATE mien::runtime mien::io mien::compiler)
  endforeach()
endforeach()
