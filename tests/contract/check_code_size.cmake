# The first column that `size` prints: code, constants and unwind tables.
execute_process(COMMAND size --format=berkeley ${LIBRARY}
  OUTPUT_VARIABLE table COMMAND_ERROR_IS_FATAL ANY)
if(NOT table MATCHES "\n[ \t]*([0-9]+)")
  message(FATAL_ERROR "no size was read from ${LIBRARY}")
endif()
message(STATUS "${CMAKE_MATCH_1} bytes, of ${LIMIT} allowed")
if(CMAKE_MATCH_1 GREATER LIMIT)
  message(FATAL_ERROR "the runtime is too large")
endif()
