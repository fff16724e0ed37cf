add_subdirectory(clients)
add_subdirectory(docs)
add_subdirectory(package)

if(MIEN_BUILD_SHARED)
  # The space keeps the flags an argument when there are none.
  mien_add_script_test("the C API only grows, exports nothing else, and takes null anywhere"
    c_api/promises_test.py ${CMAKE_C_COMPILER} "${CMAKE_C_FLAGS} " $<TARGET_FILE:mien_shared>)
endif()

mien_add_script_test("the C# imports follow the C headers" c_api/csharp_imports_test.py)
mien_add_script_test("includes run one way between folders and between layers" project/arrows_test.py)
mien_add_script_test("dev installs what is missing and nothing else" project/dev_test.py)
