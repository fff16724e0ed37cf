if(MIEN_BUILD_SHARED)
  # The space keeps the flags an argument when there are none.
  mien_add_script_test("the C API only grows, exports nothing else, and takes null anywhere"
    promises_test.py ${CMAKE_C_COMPILER} "${CMAKE_C_FLAGS} " $<TARGET_FILE:mien_shared>)
endif()
