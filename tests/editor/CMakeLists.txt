if(NOT TARGET mien_editor)
  return()
endif()

mien_add_tests(mien_outline_tests mien_editor_ui)

mien_add_script_test(editor_window window_test.py)
set_tests_properties(editor_window PROPERTIES
  ENVIRONMENT "MIEN_EDITOR=$<TARGET_FILE:mien_editor>;MIEN=$<TARGET_FILE:mien_cli>" TIMEOUT 900)
