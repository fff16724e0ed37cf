mien_add_tests(mien_game_tests FOLDERS game LIBRARIES mien_game_logic)

foreach(sample village colony)
  set(folder ${PROJECT_SOURCE_DIR}/samples/${sample})
  add_test(NAME "the ${sample} is clean under --strict" COMMAND mien_cli check --strict ${folder})
  add_test(NAME "the ${sample} passes its scenarios" COMMAND mien_cli test ${folder})
endforeach()

mien_add_script_test("hello plays and explains a bad blob, and watch reloads and saves" hello_test.py
  $<TARGET_FILE:mien_hello> $<TARGET_FILE:mien_watch>
  ${PROJECT_BINARY_DIR}/samples/village.mien $<TARGET_FILE:mien_cli>)
set_tests_properties("hello plays and explains a bad blob, and watch reloads and saves"
  PROPERTIES TIMEOUT 120)
