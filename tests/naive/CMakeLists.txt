mien_add_tests(mien_naive_tests nlohmann_json::nlohmann_json)
# These spend longer being run than being compiled.
target_compile_options(mien_naive_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>)
