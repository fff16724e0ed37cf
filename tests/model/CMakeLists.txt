foreach(subject chat probe)
  mien_add_script_test(model_${subject} ${subject}_test.py)
  set_tests_properties(model_${subject} PROPERTIES ENVIRONMENT
    "MIEN=$<TARGET_FILE:mien_cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
endforeach()

# For ./dev model.
add_executable(mien_estimate_tokens estimate_tokens.cpp)
mien_target_defaults(mien_estimate_tokens)
set_target_properties(mien_estimate_tokens PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
