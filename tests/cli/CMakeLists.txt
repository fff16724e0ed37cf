find_program(MIEN_MSGFMT msgfmt HINTS ${installed_programs} REQUIRED)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
foreach(script ${scripts})
  string(REGEX REPLACE "_test.py$" "" name cli/${script})
  mien_add_script_test(${name} ${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
    "MIEN=$<TARGET_FILE:mien_cli>;MSGFMT=${MIEN_MSGFMT};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()

# For ./dev model.
mien_add_test_program(mien_estimate_tokens model/estimate_tokens.cpp)
