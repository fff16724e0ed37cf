mien_add_tests(yaml_tests)
