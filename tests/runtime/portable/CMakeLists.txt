# These link the runtime alone, so they run wherever it does. ./dev portable takes them there.
find_package(Threads REQUIRED)

add_library(mien_portable_village STATIC village.cpp happenings.cpp)
mien_target_defaults(mien_portable_village)
target_link_libraries(mien_portable_village PUBLIC mien::io)

foreach(program week blob files soak c_failures)
  mien_add_test_program(mien_${program} ${program}.cpp)
  target_link_libraries(mien_${program} PRIVATE mien_portable_village)
endforeach()

set(week ${PROJECT_SOURCE_DIR}/tests/fixtures/week)
add_test(NAME "a week in the village has its pinned hash, however it is sliced or rewound"
  COMMAND mien_week ${week}/village.mien ${week}/hash.txt)
add_test(NAME "damage to a blob is refused, and saves keep every bit of a number"
  COMMAND mien_blob ${week}/village.mien)
add_test(NAME "a C call that fails gives its status, also where assertions are on"
  COMMAND mien_c_failures ${week}/village.mien)
add_test(NAME "files are stored, mapped and watched under long UTF-8 paths" COMMAND mien_files)
if(WIN32)
  # It need only compile.
  add_library(mien_after_windows_h OBJECT windows/after_windows_h.cpp)
  mien_target_defaults(mien_after_windows_h)
  target_link_libraries(mien_after_windows_h PRIVATE mien::io)
  add_executable(mien_held_files windows/held_files.cpp)
  mien_target_defaults(mien_held_files)
  target_link_libraries(mien_held_files PRIVATE mien::io Threads::Threads)
  add_test(NAME "a file is read, replaced and removed though another program holds it"
    COMMAND mien_held_files)
endif()
if(EMSCRIPTEN)
  message(STATUS "The test of threads is left out: this WebAssembly is built without them")
else()
  mien_add_test_program(mien_threads threads.cpp)
  target_link_libraries(mien_threads PRIVATE mien_portable_village Threads::Threads)
  add_test(NAME "threads share a catalog, and read one world side by side"
    COMMAND mien_threads ${week}/village.mien)
endif()
add_test(NAME "no capacity leaks from a short soak" COMMAND mien_soak ${week}/village.mien 70 4)
