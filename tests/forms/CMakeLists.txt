if(TARGET mien_editor_ui)
  mien_add_tests(mien_forms_tests mien_editor_ui)
endif()
