mien_add_tests(mien_playtest_tests FOLDERS . conditions LIBRARIES mien_playtest)
mien_add_script_test(run_and_test_commands commands_test.py $<TARGET_FILE:mien_cli>)
