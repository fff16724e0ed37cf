if(MIEN_BUILD_EDITOR)
  mien_add_tests(mien_ui_tests mien_editor_ui)
endif()
