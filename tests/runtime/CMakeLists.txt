mien_add_tests(mien_runtime_tests FOLDERS json state facts verbs words behavior presence inspect saves LIBRARIES mien_naive)

# The random plays spend longer being run than being compiled.
file(GLOB sources CONFIGURE_DEPENDS naive/*.cpp)
add_library(mien_naive OBJECT ${sources})
mien_target_defaults(mien_naive)
target_compile_options(mien_naive PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>)
target_link_libraries(mien_naive PRIVATE mien_test_support)

add_subdirectory(contract)
add_subdirectory(portable)

# Each folder under tests/fixtures holds the files of one format version, and is never changed.
file(GLOB versions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/fixtures/v*)
foreach(folder ${versions})
  cmake_path(GET folder FILENAME version)
  file(GLOB schemas RELATIVE ${folder} ${folder}/*.fbs)
  foreach(schema ${schemas})
    add_test(NAME "${schema} conforms to that of ${version}"
      COMMAND ${MIEN_FLATC} --conform ${folder}/${schema} ${PROJECT_SOURCE_DIR}/schemas/${schema})
    mien_add_script_test("the structs and enums of ${schema} are those of ${version}"
      saves/structs_test.py ${folder}/${schema} ${PROJECT_SOURCE_DIR}/schemas/${schema})
  endforeach()
  add_test(NAME "the catalog of ${version} plays as it did" COMMAND mien_cli test ${folder})
  add_test(NAME "the blob of ${version} plays as it did"
    COMMAND mien_cli test ${folder} --catalog ${folder}/catalog.mien)
  file(GLOB journals RELATIVE ${folder} ${folder}/*.journal)
  foreach(journal ${journals})
    add_test(NAME "${journal} of ${version} replays" COMMAND mien_cli replay ${folder}/${journal})
  endforeach()
endforeach()
