# The runtime's contract, checked on what is really linked.

mien_add_tests(mien_allocation_tests)
target_sources(mien_allocation_tests PRIVATE allocation_test.cpp counted_allocations.cpp)
# Seeing both files at once, a compiler would assume that malloc leaves the count alone.
set_target_properties(mien_allocation_tests PROPERTIES UNITY_BUILD OFF)
target_link_options(mien_allocation_tests PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=_Znwm,--wrap=_Znam)

# The branch for Apple's systems, against a stand-in for their fcntl().
mien_add_test_program(mien_flush_tests
  flush_test.cpp ${PROJECT_SOURCE_DIR}/runtime/io/posix/replace_file.cpp)
target_compile_definitions(mien_flush_tests PRIVATE F_FULLFSYNC=51)
target_link_libraries(mien_flush_tests PRIVATE mien::runtime)
target_link_options(mien_flush_tests PRIVATE LINKER:--wrap=fcntl,--wrap=fsync)
set_target_properties(mien_flush_tests PROPERTIES UNITY_BUILD OFF)
add_test(NAME "a file is flushed past the drive's cache where the system can" COMMAND mien_flush_tests)

mien_add_test_program(mien_failed_result failed_result.cpp)
target_link_libraries(mien_failed_result PRIVATE mien::runtime)
add_test(NAME "reading a failed Result asserts" COMMAND mien_failed_result)

add_test(NAME "all of the runtime's code has unwind tables"
  COMMAND ${CMAKE_COMMAND} "-DLIBRARIES=$<TARGET_FILE:mien_runtime>;$<TARGET_FILE:mien_io>"
          -P ${CMAKE_CURRENT_SOURCE_DIR}/check_unwind_tables.cmake)

# Instrumented or unoptimized code has other symbols than the code that ships. The sizes come from
# a build of their own, which would be the same from any other.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME "the runtime imports only memory functions, and has no mutable global"
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:mien_runtime>
            -P ${CMAKE_CURRENT_SOURCE_DIR}/check_symbols.cmake)
  mien_add_script_test("a MinSizeRel runtime keeps to its size limits"
    sizes/sizes_test.py ${PROJECT_BINARY_DIR})
else()
  message(STATUS "The runtime's symbols and size are tested in a plain Release build only")
endif()
