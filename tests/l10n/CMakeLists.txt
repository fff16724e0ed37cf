find_program(MIEN_MSGFMT msgfmt HINTS ${installed_programs} REQUIRED)

foreach(subject changes files import losses)
  mien_add_script_test(l10n_${subject} ${subject}_test.py)
  set_tests_properties(l10n_${subject} PROPERTIES ENVIRONMENT
    "MIEN=$<TARGET_FILE:mien_cli>;MSGFMT=${MIEN_MSGFMT};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
endforeach()

if(MIEN_BUILD_EDITOR)
  mien_add_tests(mien_l10n_tests mien_editor_ui)
endif()
