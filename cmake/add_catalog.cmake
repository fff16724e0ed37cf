include_guard(GLOBAL)

# mien_add_catalog(<target> SOURCE <folder or file> OUTPUT <file> [STRICT]
#                  [IDS <file> [NAMESPACE <name>]])
#
# Compiles a catalog to a blob, and again whenever a file of it is changed, added or removed. SOURCE
# is relative to the current source folder and OUTPUT to the current binary one. STRICT fails on
# warnings. If <target> exists, the blob is built before it; otherwise that is made, as part of all.
# IDS also writes the names as source code: as C# if the file ends in .cs, and otherwise as C++.
# MIEN_PROGRAM, if set, is the `mien` that runs.
function(mien_add_catalog target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "SOURCE;OUTPUT;IDS;NAMESPACE" "")
  if(NOT arg_SOURCE OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES
     OR (arg_NAMESPACE AND NOT arg_IDS))
    message(FATAL_ERROR "Usage: mien_add_catalog(<target> SOURCE <folder> OUTPUT <file> [STRICT] "
      "[IDS <file> [NAMESPACE <name>]])")
  endif()
  cmake_path(ABSOLUTE_PATH arg_SOURCE NORMALIZE)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)

  if(TARGET mien::cli AND NOT MIEN_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
    set(program $<TARGET_FILE:mien::cli>)
  else()
    find_program(MIEN_PROGRAM mien DOC "The mien that compiles catalogs")
    if(NOT MIEN_PROGRAM)
      message(FATAL_ERROR "mien_add_catalog needs a `mien` that runs on this machine. Put one on "
        "the PATH, set MIEN_PROGRAM to one, or build it with MIEN_BUILD_TOOLS=ON.")
    endif()
    set(program "${MIEN_PROGRAM}")
  endif()

  if(NOT EXISTS "${arg_SOURCE}")
    message(FATAL_ERROR "mien_add_catalog: there is no ${arg_SOURCE}")
  endif()

  # The generators misspell many names of files, so the build tool gets none: each build lists them.
  string(MD5 key "${arg_OUTPUT}")
  set(listing "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/mien_catalog_${key}.txt")
  add_custom_command(OUTPUT "${listing}.always" COMMAND "" COMMENT "")
  set_source_files_properties("${listing}.always" PROPERTIES SYMBOLIC ON)
  add_custom_command(
    OUTPUT "${listing}"
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${arg_SOURCE}" "-DLISTING=${listing}"
      -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/list_catalog.cmake"
    DEPENDS "${listing}.always"
    COMMENT "Checking a catalog for changes"
    VERBATIM)

  set(strict "")
  if(arg_STRICT)
    set(strict --strict)
  endif()
  add_custom_command(
    OUTPUT "${arg_OUTPUT}"
    COMMAND "${program}" build "${arg_SOURCE}" ${strict} -o "${arg_OUTPUT}"
    DEPENDS "${program}" "${listing}"
    VERBATIM)
  if(arg_IDS)
    cmake_path(ABSOLUTE_PATH arg_IDS BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    set(options --language cpp)
    if(arg_IDS MATCHES "\\.cs$")
      set(options --language csharp)
    endif()
    if(arg_NAMESPACE)
      list(APPEND options --namespace "${arg_NAMESPACE}")
    endif()
    add_custom_command(
      OUTPUT "${arg_IDS}"
      COMMAND "${program}" ids "${arg_OUTPUT}" ${options} -o "${arg_IDS}"
      DEPENDS "${program}" "${arg_OUTPUT}"
      VERBATIM)
  endif()
  if(TARGET ${target})
    add_custom_target(mien_catalog_${key} DEPENDS "${arg_OUTPUT}" ${arg_IDS})
    add_dependencies(${target} mien_catalog_${key})
  else()
    add_custom_target(${target} ALL DEPENDS "${arg_OUTPUT}" ${arg_IDS})
  endif()
endfunction()
