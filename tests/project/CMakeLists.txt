mien_add_script_test("includes run one way between folders and between layers" arrows_test.py)
mien_add_script_test("dev installs what is missing and nothing else" dev_test.py)
