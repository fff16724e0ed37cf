mien_add_tests(mien_game_tests FOLDERS game LIBRARIES mien_game_logic)

set(village ${PROJECT_SOURCE_DIR}/samples/village)
add_test(NAME "the village is clean under --strict" COMMAND mien_cli check --strict ${village})
add_test(NAME "the village passes its scenarios" COMMAND mien_cli test ${village})

mien_add_script_test("hello plays, saves, reloads and explains a bad blob" hello_test.py
  $<TARGET_FILE:mien_hello> ${PROJECT_BINARY_DIR}/samples/village.mien $<TARGET_FILE:mien_cli>)
set_tests_properties("hello plays, saves, reloads and explains a bad blob" PROPERTIES TIMEOUT 120)
