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
mien_add_script_test("public headers compile after the macros of Windows and of Xlib"
  project/headers_test.py ${CMAKE_CXX_COMPILER})
mien_add_script_test("mien ids writes C++ on which a game runs, and a typo does not compile"
  ids/cpp_test.py $<TARGET_FILE:mien_cli> ${CMAKE_CXX_COMPILER} "${CMAKE_CXX_FLAGS} "
  $<TARGET_FILE:mien_io> $<TARGET_FILE:mien_runtime>)
