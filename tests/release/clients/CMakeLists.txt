# Each folder holds programs that were written against one release, and their catalog. It is never
# changed: if one stops compiling or passing, so would a game.
file(GLOB releases CONFIGURE_DEPENDS v*)

# The program gets the blob, and a folder to write in.
function(mien_add_client name release library)
  set(target mien_client_${release}_${name})
  add_executable(${target} ${ARGN})
  mien_target_defaults(${target})
  target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  # Windows looks for the DLL beside the program.
  if(NOT WIN32)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  endif()
  target_link_libraries(${target} PRIVATE ${library})
  add_dependencies(${target} mien_client_${release}_catalog)
  add_test(NAME "the ${name} client of ${release} passes" COMMAND ${target} ${release}.mien ${target})
endfunction()

foreach(folder ${releases})
  cmake_path(GET folder FILENAME release)
  mien_add_catalog(mien_client_${release}_catalog SOURCE ${folder}/catalog.yaml OUTPUT ${release}.mien)
  file(GLOB c_sources ${folder}/*.c)
  mien_add_client(cpp ${release} mien::io ${folder}/client.cpp)
  mien_add_client(c_static ${release} mien::io ${c_sources})
  if(NOT MIEN_BUILD_SHARED)
    continue()
  endif()
  mien_add_client(c_shared ${release} mien::shared ${c_sources})

  # Only 0.1 had its imports written by hand; later C# clients run with the .NET library's tests.
  # Mono can load neither another platform's library nor one that needs a sanitizer.
  if(release STREQUAL v1 AND MIEN_BUILD_TOOLS AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    mien_add_script_test("the C# client of ${release} passes under Mono" run_csharp.py
      ${folder}/Client.cs $<TARGET_FILE_DIR:mien_shared> ${release}.mien)
  endif()
endforeach()
