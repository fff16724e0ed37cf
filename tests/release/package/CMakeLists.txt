mien_add_script_test("the CI recipe checks, tests, compares and builds a game's content"
  recipe_test.py $<TARGET_FILE:mien_cli>)

# ./dev package runs these again, with the archives and FetchContent.
if(MIEN_INSTALL AND MIEN_BUILD_SHARED)
  # The space keeps the flags an argument when there are none.
  mien_add_script_test("games in C and C++ build against the installed package, after it has moved"
    package_test.py ${PROJECT_BINARY_DIR} ${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER}
    "${CMAKE_CXX_FLAGS} " Installed)
endif()

# ./dev package adds an optimized build.
mien_add_script_test("a game's fast math does not reach the runtime or the compiler"
  fast_math_test.py ${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER} Sources Flags Unoptimized)

if(TARGET mien_amalgamation)
  mien_add_script_test("games in C and C++ build from the amalgamation with only a compiler"
    amalgamation_test.py ${PROJECT_BINARY_DIR} ${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER} Unoptimized)
endif()
