# The runtime's contract, checked on what is really linked.

add_executable(mien_allocation_tests allocation_test.cpp counted_allocations.cpp)
mien_target_defaults(mien_allocation_tests)
# Seeing both files at once, a compiler would assume that malloc leaves the count alone.
set_target_properties(mien_allocation_tests PROPERTIES UNITY_BUILD OFF)
target_link_libraries(mien_allocation_tests PRIVATE mien_test_support mien_io mien_blob_schema)
target_link_options(mien_allocation_tests PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=_Znwm,--wrap=_Znam)

add_executable(mien_size_with state_and_prompts.cpp)
add_executable(mien_size_without empty_program.cpp)
foreach(program mien_size_with mien_size_without)
  mien_target_defaults(${program})
  target_link_libraries(${program} PRIVATE mien::io)
  target_link_options(${program} PRIVATE -s LINKER:--gc-sections)
endforeach()

set_target_properties(mien_allocation_tests mien_size_with mien_size_without
  PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
catch_discover_tests(mien_allocation_tests)

# The limits are for the runtime's own code. Stack guards, which Ubuntu's compilers add unasked, put
# up to an eighth on top.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__SSP_STRONG__ "" MIEN_HAS_STACK_GUARDS)
set(kib 1024)
if(MIEN_HAS_STACK_GUARDS)
  set(kib 1152)
  message(STATUS "The compiler adds stack guards, so the limits on code size are an eighth higher")
endif()
math(EXPR state_limit "48 * ${kib}")
math(EXPR runtime_limit "256 * ${kib}")

# Instrumented or unoptimized code has other symbols and sizes than the code that ships.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME "the runtime imports only memory functions, and has no mutable global"
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:mien_runtime>
            -P ${CMAKE_CURRENT_SOURCE_DIR}/check_symbols.cmake)
  add_test(NAME "state and prompts add at most 48 KiB to a stripped program"
    COMMAND ${CMAKE_COMMAND} -DWITH=$<TARGET_FILE:mien_size_with>
            -DWITHOUT=$<TARGET_FILE:mien_size_without> -DLIMIT=${state_limit}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/check_size.cmake)
  # The shared library has every layer, mien::io and the C API.
  if(MIEN_BUILD_SHARED)
    add_test(NAME "the whole runtime is at most 256 KiB of code"
      COMMAND ${CMAKE_COMMAND} -DLIBRARY=$<TARGET_FILE:mien_shared> -DLIMIT=${runtime_limit}
              -P ${CMAKE_CURRENT_SOURCE_DIR}/check_code_size.cmake)
  endif()
else()
  message(STATUS "The runtime's symbols and size are tested in a plain Release build only")
endif()
