foreach(subject commands build rebuild diff facts schemas verbs)
  mien_add_script_test(cli_${subject} ${subject}_test.py)
  set_tests_properties(cli_${subject} PROPERTIES ENVIRONMENT MIEN=$<TARGET_FILE:mien_cli>)
endforeach()
