set(without_window document edit playground)
if(NOT TARGET mien_editor)
  mien_add_tests(mien_editor_tests FOLDERS ${without_window} LIBRARIES mien_editor_core)
  return()
endif()

mien_add_tests(mien_editor_tests FOLDERS ${without_window} ui forms app LIBRARIES mien_editor_ui)

mien_add_script_test(editor_window app/window_test.py)
mien_add_script_test(editor_keyboard app/keyboard_test.py)
set_tests_properties(editor_window editor_keyboard PROPERTIES
  ENVIRONMENT "MIEN_EDITOR=$<TARGET_FILE:mien_editor>;MIEN=$<TARGET_FILE:mien_cli>" TIMEOUT 900)

# What an OpenGL driver's globals hold would count as leaked once it is unloaded, so it never is.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  file(CONFIGURE OUTPUT stay_loaded.c CONTENT "int dlclose(void* library) { return 0; }\n")
  add_library(mien_stay_loaded MODULE ${CMAKE_CURRENT_BINARY_DIR}/stay_loaded.c)
  target_compile_options(mien_stay_loaded PRIVATE -fno-sanitize=all)
  set_property(TEST editor_window editor_keyboard APPEND PROPERTY
    ENVIRONMENT "LD_PRELOAD=$<TARGET_FILE:mien_stay_loaded>")
endif()
