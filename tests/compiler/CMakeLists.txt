find_package(ICU REQUIRED COMPONENTS uc i18n)

mien_add_tests(mien_compiler_tests FOLDERS yaml shape catalog behavior words LIBRARIES ICU::uc ICU::i18n)

# A C locale with a decimal comma, made here since a machine may have none installed. Only glibc
# has localedef, whose warnings about the categories left out do not matter.
find_program(MIEN_LOCALEDEF localedef)
if(MIEN_LOCALEDEF AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
  file(WRITE ${locales}/charmap
    "<code_set_name> ANSI_X3.4-1968\n<escape_char> /\nCHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n")
  file(WRITE ${locales}/source
    "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n")
  execute_process(COMMAND ${MIEN_LOCALEDEF} -c -f ${locales}/charmap -i ${locales}/source ${locales}/comma
    OUTPUT_QUIET ERROR_QUIET)
  target_compile_definitions(mien_compiler_tests PRIVATE MIEN_TEST_LOCALES="${locales}")
endif()
